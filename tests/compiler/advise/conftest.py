import json

import pytest

from packs import PACK_YAML, checked, pack_files
from regelwerk.compiler.pipeline import check_pack


@pytest.fixture
def translated():
    """The files of a German pack. An entry is a translation, or that and its comment line."""

    def translated(topic, entries=None, language="en", source="de"):
        more = {"pack.yaml": PACK_YAML.replace("language: en", f"language: {source}")}
        texts = checked(pack_files(topic, more=more)).declared.texts
        po = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
        for key, entry in (entries or {}).items():
            wording, comment = (entry, "") if isinstance(entry, str) else entry
            quoted = [json.dumps(s, ensure_ascii=False) for s in (key, texts[key].wording, wording)]
            po += "\n{}\nmsgctxt {}\nmsgid {}\nmsgstr {}\n".format(comment, *quoted)
        return pack_files(topic, more=more | ({f"locale/{language}.po": po} if entries else {}))

    return translated


@pytest.fixture
def warnings():
    def warnings(code, files):
        pack, problems = check_pack(files)
        assert pack, [problem.cause.render("en") for problem in problems]
        return [problem for problem in problems if problem.code == code]

    return warnings
