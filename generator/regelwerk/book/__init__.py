"""The rulebook: one document model, composed from a pack and written in several formats."""

from regelwerk.messages import Domain

_ = Domain("book")
