"""A text's markup as spans, and its lines as paragraphs and lists."""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import groupby

from regelwerk.book.document import Block, Break, ItemList, Line, Paragraph, Picture, Span
from regelwerk.compiler.text.markup import GAP, Run, TextLine, read_markup
from regelwerk.compiler.text.targets import Targets
from regelwerk.model.problems import Mistake


class Markup:
    """Of one book, whose icons it collects."""

    def __init__(self, targets: Targets, has_links: bool) -> None:
        self._targets, self._has_links = targets, has_links
        self._pictures: dict[str, Picture] = {}

    @property
    def icons(self) -> Mapping[str, Picture]:
        return {picture.name: picture for picture in self._pictures.values()}

    def line(self, wording: str, values: Sequence[Span], is_changed: bool) -> Line:
        """`values` go into the gaps."""
        spans: list[Span] = []
        waiting = iter(values)
        for start, runs in _lines(read_markup(wording)):
            spans += [start] if spans or start.starts != "paragraph" else []
            for run in runs:
                style = self._style(run)._replace(is_changed=is_changed)
                first, *rest = run.text.split(GAP)
                own = [style._replace(text=first)]
                for words, value in zip(rest, waiting, strict=False):
                    own.append(style._replace(text=value.text, is_changed=value.is_changed))
                    own.append(style._replace(text=words))
                if style.icon:
                    own = [style._replace(text="".join(span.text for span in own))]
                spans += [span for span in own if span.text]
        return tuple(spans)

    def _style(self, run: Run) -> Span:
        passage = run.link and self._has_links and self._targets.passage(run.link)
        return Span(
            "",
            is_strong=run.is_strong,
            is_emphasised=run.is_emphasised,
            link=f"text-{passage}" if passage else "",
            icon=self._icon(run.icon) if run.icon else "",
        )

    def _icon(self, written: str) -> str:
        """Only an icon that begins in one case of a placeholder and ends outside can be unknown."""
        if (file := self._targets.icon_file(written)) is None:
            return ""
        try:
            icon = self._targets.icon(file)
        except Mistake:
            return ""
        known = self._pictures.get(file) or Picture(
            f"icon-{sha256(file.encode(errors='replace')).hexdigest()[:10]}", *icon, 0
        )
        self._pictures[file] = known._replace(uses=known.uses + 1)
        return known.name


def _lines(lines: list[TextLine]) -> Iterator[tuple[Span, tuple[Run, ...]]]:
    """Folded YAML turns an empty line into one line break, so each break starts a paragraph.

    What is indented under an item belongs to it.
    """
    list_indent: int | None = None
    for indent, marker, runs in lines:
        if not runs:
            continue
        is_inner = list_indent is not None and len(indent) > list_indent
        if not is_inner:
            list_indent = len(indent) if marker else None
        if marker:
            sign = marker.strip() if marker[0].isdigit() else "–" if is_inner else "•"
            starts: Break = "inner-item" if is_inner else "item"
            yield Span(f"{sign} ", starts=starts), runs
        else:
            yield Span(" ", starts="" if is_inner else "paragraph"), runs


def blocks(text: Line) -> list[Block]:
    pieces: list[tuple[str, list[Span]]] = [("", [])]
    for span in text:
        if span.starts in ("paragraph", "item"):
            pieces.append((span.text.strip(), []))
        else:
            pieces[-1][1].append(span)
    found: list[Block] = []
    filled = ((sign, tuple(spans)) for sign, spans in pieces if any(s.text.strip() for s in spans))
    for kind, group in groupby(filled, key=lambda piece: piece[0][-1:]):
        signs, lines = zip(*group, strict=True)
        if kind:
            found.append(ItemList(int(signs[0][:-1]) if kind == "." else None, lines))
        else:
            found += map(Paragraph, lines)
    return found
