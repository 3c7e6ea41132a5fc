"""The editors' and translators' page in the browser: a thin layer over checking and `edit`.

The browser keeps the unsaved edits and sends them with each request. The server keeps nothing
but what can be undone, so the pack's files stay the only store.
"""

from regelwerk.messages import Domain

_ = Domain("workbench")
