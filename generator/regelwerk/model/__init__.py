"""What a checked pack is. Every stage produces or consumes these immutable values."""

from regelwerk.messages import Domain

_ = Domain("model")
