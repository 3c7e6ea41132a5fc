"""Changes to a pack. Each turns one snapshot of its files into another; only `saving` writes."""

from regelwerk.messages import Domain

_ = Domain("editing")
