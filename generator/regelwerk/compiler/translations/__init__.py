"""A pack's translations: gettext PO files, judged against the source texts."""

from regelwerk.messages import Domain

_ = Domain("translations")
