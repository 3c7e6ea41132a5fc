"""How the pack's values move the odds of its scenarios."""

from regelwerk.messages import Domain

_ = Domain("balance")
