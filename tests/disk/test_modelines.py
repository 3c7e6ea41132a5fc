from pathlib import Path

import pytest

from packs import PACK_YAML, pack_files
from regelwerk.disk.modelines import modeline
from regelwerk.editing.new_pack import create_pack, shipped_packs, starter
from regelwerk.resources import SCHEMAS

START = "# yaml-language-server: $schema="
KINDS = {"examples": "examples", "house-rules": "house-rule"}


def schemas_named_in(root):
    folders = set()
    for file in root.rglob("*.yaml"):
        text = file.read_text("utf-8")
        assert text.startswith(START) and text.count(START) == 1, file
        target = Path(text.splitlines()[0].removeprefix(START))
        kind = "pack" if file.name == "pack.yaml" else KINDS.get(file.parent.name, "topic")
        assert not target.is_absolute()
        assert (file.parent / target).read_bytes() == (SCHEMAS / f"{kind}.schema.json").read_bytes()
        folders.add((file.parent / target).resolve().parent)
    return folders


@pytest.mark.parametrize("root", shipped_packs().values())
def test_shipped_packs_name_the_repositorys_schemas(root):
    assert schemas_named_in(root) == {SCHEMAS.resolve()}


@pytest.mark.parametrize("template", [starter("de"), starter("en"), *shipped_packs().values()])
def test_a_new_pack_brings_its_own_even_over_leftovers(tmp_path, template):
    (tmp_path / ".schema").mkdir()
    (tmp_path / ".schema/topic.schema.json").write_text("{}")
    create_pack(tmp_path, template)
    assert schemas_named_in(tmp_path) == {tmp_path.resolve() / ".schema"}


@pytest.mark.parametrize(
    ("first", "name", "expected"),
    [
        (f"{START}.schema/pack.schema.json\n", "more.yaml", f"{START}.schema/topic.schema.json\n"),
        (
            f"\ufeff{START}../s/pack.schema.json\r\n",
            "house-rules/easy.yaml",
            f"{START}../../s/house-rule.schema.json\n",
        ),
        (f"{START}/s/pack.schema.json\n", "examples/a.yml", f"{START}/s/examples.schema.json\n"),
        (f"{START}.schema/pack.schema.json\n", "main.rule", ""),
        ("", "more.yaml", ""),
    ],
)
def test_a_new_file_follows_pack_yaml(first, name, expected):
    assert modeline(pack_files(more={"pack.yaml": first + PACK_YAML}), name) == expected
