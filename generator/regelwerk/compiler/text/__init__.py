"""A game's wording: placeholders in the style of ICU MessageFormat name the pack's values."""

from regelwerk.messages import Domain

_ = Domain("text")
