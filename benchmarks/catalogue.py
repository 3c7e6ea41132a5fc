"""A catalogue of cards with twelve columns, and a name and a text in three languages.

Times are processor time, which other work on the machine disturbs least.
"""

import csv
import json
import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from benchmarks.timing import REGELWERK, Row, Run, quickest, run

LANGUAGES = ("en", "de", "fr")
"""The first is the pack's own."""
COLUMNS = {
    **dict.fromkeys(("cost", "attack", "defence", "health", "speed", "reach"), "1..20"),
    **dict.fromkeys(("gold", "fame", "copies"), "0..99"),
    "weight": "0..10 in steps of 1/2",
    "unique": "yes/no",
    "element": "Element",
}
_ELEMENTS = ("fire", "water", "earth", "air")
_SYLLABLES = ("ka", "mor", "lin", "thu", "bel", "dra", "os", "vi", "gan", "ry", "sul", "en")
_TITLES = (
    ("the Bold", "der Kühne", "le Hardi"),
    ("the Elder", "die Ältere", "l’Aînée"),
    ("of the Marsh", "vom Moor", "du Marais"),
)
_SENTENCES = (
    (
        "Pay {cost} to deal {attack} damage to an enemy in reach.",
        "Zahle {cost}, um einem Gegner in Reichweite {attack} Schaden zuzufügen.",
        "Payez {cost} pour infliger {attack} dégâts à un ennemi à portée.",
    ),
    (
        "When it arrives, draw {speed, plural, one {# token} other {# tokens}}.",
        "Zieh beim Ausspielen {speed, plural, one {# Plättchen} other {# Plättchen}}.",
        "À son arrivée, piochez {speed, plural, one {# jeton} other {# jetons}}.",
    ),
    (
        "Your allies next to it cannot be moved against their will.",
        "Deine Verbündeten daneben können nicht gegen ihren Willen bewegt werden.",
        "Vos alliés adjacents ne peuvent pas être déplacés contre leur gré.",
    ),
    (
        "At the end of your turn, discard it and gain {fame} renown.",
        "Wirf sie am Ende deines Zuges ab und erhalte {fame} Ruhm.",
        "À la fin de votre tour, défaussez-la et gagnez {fame} de renom.",
    ),
)
_READ_YAML = """
import pathlib, sys, yaml
for path in pathlib.Path(sys.argv[1]).rglob("*.yaml"):
    yaml.safe_load(path.read_bytes())
"""


class Card(NamedTuple):
    labels: tuple[str, ...]
    """Like `texts`, one for each language."""
    cells: dict[str, str]
    texts: tuple[str, ...]


def cards(count: int) -> Iterator[Card]:
    """Seeded. A few labels repeat."""
    random = Random(count)
    for _number in range(count):
        name = "".join(random.choices(_SYLLABLES, k=4)).capitalize()
        cells = {column: str(random.randint(1, 20)) for column in COLUMNS}
        cells["weight"] = f"{random.randint(0, 20) / 2:g}"
        cells["unique"], cells["element"] = random.choice(("yes", "no")), random.choice(_ELEMENTS)
        texts = tuple(map(" ".join, zip(*random.sample(_SENTENCES, 2), strict=True)))
        yield Card(tuple(f"{name} {title}" for title in random.choice(_TITLES)), cells, texts)


def write_catalogue(folder: Path, count: int) -> Path:
    """It passes `check` without a warning."""
    lines = [
        "title: Cards\nsource: Card list\ntypes:\n  Element:\n    label: Element",
        "    choice: {" + ", ".join(f"{each}: {each.title()}" for each in _ELEMENTS) + "}",
        "values:\n  cards:\n    label: All cards\n    by: {card: Card}\n    columns:",
        *(f"      {name}: {{label: {name.title()}, type: {of}}}" for name, of in COLUMNS.items()),
        "      rules: {label: Rules, type: text}\n    rows:",
    ]
    wordings: dict[str, tuple[str, ...]] = {}
    for number, card in enumerate(cards(count)):
        row = {"label": card.labels[0], **card.cells, "rules": _quoted(card.texts[0])}
        lines += [f"      card_{number}:", *(f"        {key}: {v}" for key, v in row.items())]
        wordings[f"type.Card.member.card_{number}.label"] = card.labels
        wordings[f"value.cards.row.card_{number}.rules"] = card.texts
    files = {
        "pack.yaml": "format: 2\nname: catalogue\ntitle: Catalogue\n"
        f"language: {LANGUAGES[0]}\ndocument: Card list\ntopics: [cards]\n",
        "cards.yaml": "\n".join(lines) + "\n",
    }
    for at, language in enumerate(LANGUAGES[1:], 1):
        files[f"locale/{language}.po"] = "\n".join(
            f'#: cards.yaml\nmsgctxt "{key}"\nmsgid {_quoted(own[0])}\nmsgstr {_quoted(own[at])}\n'
            for key, own in wordings.items()
        )
    (folder / "locale").mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder


def write_table(file: Path, count: int) -> Path:
    """The same cards as someone's own file, whose texts spell out their numbers."""
    with file.open("w", encoding="utf-8", newline="") as stream:
        table = csv.writer(stream)
        labels, texts = ([f"{head} ({each})" for each in LANGUAGES] for head in ("Name", "Rules"))
        table.writerow([*labels, *map(str.title, COLUMNS), *texts])
        for card in cards(count):
            texts = [_spelt_out(text, card) for text in card.texts]
            table.writerow([*card.labels, *card.cells.values(), *texts])
    return file


def _spelt_out(text: str, card: Card) -> str:
    plain = re.sub(r"\{(\w+), plural, .*? other \{# (.*?)\}\}", r"{\1} \2", text)
    return plain.format_map(card.cells)


def importing(file: Path) -> Run:
    return run([*REGELWERK, "init", Path(mkdtemp(dir=file.parent), "pack"), "--from", file])


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def reading(pack: Path) -> Run:
    return run([sys.executable, "-c", _READ_YAML, pack])


def against_targets(work: str, small: Run, large: Run, read: Run) -> Iterator[Row]:
    """Of 1,000 rows and of 10,000, and reading the YAML of those."""
    work = f"{work} of 10,000 cards in three languages"
    yield Row(work, large.seconds, "`yaml.safe_load` of its YAML", read.seconds, 1)
    yield Row(f"{work}: memory", large.megabytes, "1 GB", 1000, 1, "MB")
    yield Row(f"{work}: time", large.seconds, "1,000 cards", small.seconds, 12)


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as name:
        packs = [write_catalogue(Path(name, str(count)), count) for count in (1_000, 10_000)]
        checks = [partial(run, [*REGELWERK, "check", pack]) for pack in packs]
        small, large, read = quickest(*checks, partial(reading, packs[1]), rounds=2)
        yield from against_targets("`check`", small, large, read)
        files = [write_table(Path(name, f"cards{n}.csv"), n) for n in (1_000, 10_000)]
        run([*REGELWERK, "init", result := Path(name, "result"), "--from", files[1]])
        imports = [partial(importing, file) for file in files]
        small, large, read = quickest(*imports, partial(reading, result), rounds=2)
        yield from against_targets("`init --from` a CSV file", small, large, read)
