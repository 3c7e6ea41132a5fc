"""Packs of an older format: the places whose meaning has changed, and their rewriting."""

from regelwerk.messages import Domain

_ = Domain("upgrade")
