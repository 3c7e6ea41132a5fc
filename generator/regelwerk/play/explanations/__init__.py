"""Shows how a rule came to its result, by running a variant of its code that reports each step."""

from regelwerk.messages import Domain

_ = Domain("explanations")
