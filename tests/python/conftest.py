import importlib
import itertools
import sys

import pytest

from packs import checked, pack_files
from regelwerk.python.package import written_package

_numbers = itertools.count()


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Generates a small pack into a folder and imports it from there."""
    root = tmp_path_factory.mktemp("generated")
    sys.path.insert(0, str(root))

    def build(topic="", rules="", more=None, house_rules=()):
        folder = root / f"game{next(_numbers)}"
        folder.mkdir()
        pack = checked(pack_files(topic, rules, more), *house_rules)
        for name, text in written_package(pack).items():
            (folder / name).write_text(text, encoding="utf-8")
        importlib.invalidate_caches()
        return importlib.import_module(folder.name)

    yield build
    sys.path.remove(str(root))


@pytest.fixture(scope="session")
def game(build, request):
    """A pack that uses every form of the language."""
    folder = request.config.rootpath / "tests" / "python" / "every_form"
    return build((folder / "main.yaml").read_text(), (folder / "main.rule").read_text())
