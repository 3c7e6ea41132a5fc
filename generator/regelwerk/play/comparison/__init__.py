"""What a change does to the game: two packs side by side."""

from regelwerk.messages import Domain

_ = Domain("comparison")
