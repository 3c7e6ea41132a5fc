"""Any value, cell, range, formula or problem in a reader's language, by the game's labels."""

from regelwerk.messages import Domain

_ = Domain("wording")
