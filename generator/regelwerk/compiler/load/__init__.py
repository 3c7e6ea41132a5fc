"""From a pack's folder to located YAML documents of the right structure."""

from regelwerk.messages import Domain

_ = Domain("load")
