"""The odds of a rule, found by running its generated code with dice that fall every way."""

from regelwerk.messages import Domain

_ = Domain("odds")
