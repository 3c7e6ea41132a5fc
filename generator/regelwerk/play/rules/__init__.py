"""Applies a pack's rules. The generated Python is the only meaning that a formula has."""

from regelwerk.messages import Domain

_ = Domain("rules")
