"""The passages and icons that a text's markup leads to."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, reduce
from operator import and_, or_
from typing import Literal, NamedTuple
from unicodedata import normalize

from regelwerk import limits
from regelwerk.compiler.load.icons import Icon, read_icon
from regelwerk.compiler.load.layout import ICON_FOLDER, is_icon
from regelwerk.compiler.text import _
from regelwerk.compiler.text.braces import has_braces
from regelwerk.compiler.text.markup import GAP, is_prose, read_markup
from regelwerk.compiler.text.parser import Part, Placeholder, parse
from regelwerk.compiler.text.prose import with_gaps
from regelwerk.model.pack import Declarations, Text
from regelwerk.model.problems import AlreadyReported, Attempt, Mistake, Problem, suggestion
from regelwerk.model.source import PackFiles, Place
from regelwerk.model.subjects import TextSubject


class Target(NamedTuple):
    kind: Literal["link", "icon"]
    written: str


def targets_in(parts: list[Part], *, surely: bool = False) -> Counter[Target]:
    """How often each stands in the text at most; `surely`, whichever cases the values choose."""
    found: Counter[Target] = Counter()
    if "](" in (wording := with_gaps(parts)):
        for line in read_markup(wording):
            found.update(Target("icon", run.icon) for run in line.runs if run.icon is not None)
            for link in dict.fromkeys(run.link for run in line.runs):
                if link is not None:
                    found[Target("link", link)] = 1
    for part in parts:
        if isinstance(part, Placeholder) and part.branches:
            cases = (targets_in(case, surely=surely) for case in part.branches.values())
            found += reduce(and_ if surely else or_, cases)
    return found


class Targets:
    """Looks them up among what the pack has. Never a path on the disk."""

    def __init__(self, files: PackFiles, declared: Declarations) -> None:
        self._files, self._declared = files, declared
        self._icons: dict[str, Icon] = {}

    def passage(self, written: str) -> str | None:
        """By its name, or by its heading as Markdown viewers spell it, if only one has that."""
        if written.lower() in self._declared.passages:
            return written.lower()
        return self._by_heading.get(_folded(written))

    def icon_file(self, written: str) -> str | None:
        name = written.removeprefix("./")
        return self._icon_files.get(name) or next(
            filter(None, (self._icon_files.get(_folded(n)) for n in _places_of(name))), None
        )

    def icon(self, file: str) -> Icon:
        """Raises Mistake."""
        if file not in self._icons:
            self._icons[file] = read_icon(self._files, file)
        return self._icons[file]

    @cached_property
    def _by_heading(self) -> dict[str, str | None]:
        found: dict[str, str | None] = {}
        for name, passage in self._declared.passages.items():
            words = re.sub(r"[^\w\s-]", "", _folded(passage.about.label.wording)).split()
            found["-".join(words)] = None if "-".join(words) in found else name
        return found

    @cached_property
    def _icon_files(self) -> dict[str, str]:
        names = sorted(filter(is_icon, self._files.contents))
        return {_folded(name): name for name in names} | {name: name for name in names}


def check_targets(files: PackFiles, declared: Declarations, problems: list[Problem]) -> None:
    """Of the source texts. A translation must have the same ones."""
    targets, seen = Targets(files, declared), set()
    for text, (kind, written) in _all_targets(declared):
        with Attempt(problems, TextSubject(declared.language, text.key)):
            if GAP in written:
                raise Mistake(
                    "placeholder-in-target",
                    text.place,
                    _("A placeholder cannot name an icon or a passage."),
                    _("Write the whole icon or link inside each case of the placeholder."),
                )
            if kind == "link":
                if not targets.passage(written):
                    raise _broken_link(text, written, declared)
            elif (file := targets.icon_file(written)) is None:
                raise _missing_icon(text, written, files)
            elif file not in seen:
                seen.add(file)
                targets.icon(file)


def _all_targets(declared: Declarations) -> Iterator[tuple[Text, Target]]:
    for key, text in declared.texts.items():
        if "](" in text.wording and is_prose(key):
            try:
                parts: list[Part] = [text.wording]
                if has_braces(text.wording):
                    parts = parse(text.wording, text.place, declared.values)
            except Mistake:
                continue  # reported where it is filled in
            yield from ((text, target) for target in targets_in(parts))


def _broken_link(text: Text, written: str, declared: Declarations) -> Exception:
    if written.lower() in declared.faulty:
        return AlreadyReported()
    labels = {name: passage.about.label.wording for name, passage in declared.passages.items()}
    cause = _("This link leads to “{name}”, but no passage has that name.", name=written)
    return Mistake("broken-link", _place(text, f"#{written}"), cause, suggestion(written, labels))


def _missing_icon(text: Text, written: str, files: PackFiles) -> Mistake:
    if set(map(_folded, files.unread_icons)) & set(map(_folded, _places_of(written))):
        return Mistake(
            "unusable-icon",
            _place(text, written),
            _(
                "The icon “{name}” is too large, one too many, or no file of this pack's own.",
                name=written,
            ),
            _(
                "Use a copy, not a link, of at most {size} kB. A pack has room for {count} icons "
                "and {total} MB of them.",
                size=limits.ICON_BYTES // 1000,
                count=limits.PACK_ICONS,
                total=limits.PACK_ICON_BYTES // 1_000_000,
            ),
        )
    remedy = _("Put it into the pack's folder “icons”, as a PNG, JPEG or SVG file.")
    if known := [name.rpartition("/")[2] for name in files.contents if is_icon(name)]:
        hint = suggestion(written, dict.fromkeys(known, ""))
        remedy = _("{suggestion} For a new icon: {remedy}", suggestion=hint, remedy=remedy)
    cause = _("The pack has no icon “{name}”.", name=written)
    return Mistake("missing-icon", _place(text, written), cause, remedy)


def _places_of(written: str) -> tuple[str, str]:
    name = written.removeprefix("./")
    return name, f"{ICON_FOLDER}/{name}"


def _place(text: Text, written: str) -> Place:
    source, start, end = text.place
    at = source.text.find(f"]({written})", start, end)
    return text.place if at < 0 else Place(source, at + 2, at + 2 + len(written))


def _folded(name: str) -> str:
    """So that a pack means the same on every file system."""
    return normalize("NFC", name).casefold()
