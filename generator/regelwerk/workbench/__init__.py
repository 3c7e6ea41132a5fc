"""The editors' and translators' page in the browser: a thin layer over checking and `edit`.

The browser sends what is typed. The server keeps it as each tab's draft of typed edits, outside
the pack, until it is saved.
"""

from regelwerk.messages import Domain

_ = Domain("workbench")
