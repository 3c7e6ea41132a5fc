"""People's own spreadsheets, made into the tables of a pack."""

from regelwerk.messages import Domain

_ = Domain("imports")
