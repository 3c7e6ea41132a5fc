"""Gives meaning to well-formed YAML: types, values, labels, house rules and examples."""

from regelwerk.messages import Domain

_ = Domain("declare")
