"""From `.rule` files to typed rules: parsing, name resolution and type checking."""

from regelwerk.messages import Domain

_ = Domain("formulas")
