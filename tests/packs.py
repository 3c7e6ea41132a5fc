"""Small packs for the compiler's tests, so that no test depends on a shipped game."""

import re
from pathlib import Path
from textwrap import dedent

from regelwerk.model.source import PackFiles

PACK_YAML = "format: 2\nname: tiny\ntitle: Tiny\nlanguage: en\ndocument: Notes\ntopics: [main]\n"


def pack_files(topic="", rules="", more=None):
    """A pack with the one topic `main`. Its title and the rules' labels are added if missing."""
    topic, rules = dedent(topic).lstrip("\n"), dedent(rules).lstrip("\n")
    if not re.search(r"^title:", topic, re.M):
        topic += "\ntitle: Main\nsource: Notes\n"
    names = re.findall(r"^rule (\w+)", rules, re.M)
    if names and not re.search(r"^rules:", topic, re.M):
        topic += "rules:\n" + "".join(f"  {name}: {{label: A rule}}\n" for name in names)
    texts = {"pack.yaml": PACK_YAML, "main.yaml": topic}
    if rules:
        texts["main.rule"] = rules
    texts |= {name: dedent(text).lstrip("\n") for name, text in (more or {}).items()}
    return PackFiles(Path("tiny"), {name: text.encode() for name, text in texts.items()})


def write_pack(folder, files):
    for name, content in files.contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def errors(files, *house_rules):
    from regelwerk.compiler.pipeline import check_pack

    return [p for p in check_pack(files, house_rules).problems if p.severity == "error"]


def checked(files, *house_rules):
    """The pack, which must have no error."""
    from regelwerk.compiler.pipeline import check_pack

    result = check_pack(files, house_rules)
    assert result.pack, [(str(p.place), p.cause.render("en")) for p in result.problems]
    return result.pack
