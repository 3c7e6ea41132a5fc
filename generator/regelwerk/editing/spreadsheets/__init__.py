"""A pack's values and texts as an .xlsx workbook, and the way back."""

from regelwerk.messages import Domain

_ = Domain("spreadsheets")
