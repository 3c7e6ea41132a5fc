"""Finds the folders that lie beside the package in a checkout and inside it in a wheel."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_HOME = PACKAGE if (PACKAGE / "schema").is_dir() else PACKAGE.parent.parent
SCHEMAS = _HOME / "schema"
SHIPPED_PACKS = _HOME / "rules"
