"""Warnings: what is allowed in a pack, but is probably an oversight."""

from regelwerk.messages import Domain

_ = Domain("advise")
