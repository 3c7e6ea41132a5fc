"""A game's wording: a subset of ICU MessageFormat whose placeholders name the pack's values."""

from regelwerk.messages import Domain

_ = Domain("text")
