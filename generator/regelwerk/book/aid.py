"""The chapters of the player aid: the values first, and then as much of the text as fits."""

from bisect import bisect_right
from collections.abc import Sequence

from regelwerk.book import prose
from regelwerk.book.aid_size import height_of
from regelwerk.book.document import Block, Chapter, Span
from regelwerk.book.marked_words import Wording
from regelwerk.book.values import ValueBlocks, by_topic, is_single, paths_in
from regelwerk.model.pack import Declarations, Passage


def aid_chapters(words: Wording, passages: Sequence[Passage]) -> list[Chapter]:
    """These passages with their tables, and every value that they do not give."""
    declared, maker = words.declared, ValueBlocks(words)
    chosen = {passage.about.name for passage in passages}
    given = {name for each in passages for name in (*each.show, *_singles_in(each, declared))}
    blocks: dict[str, list[Block]] = {name: [] for name in declared.topics}
    for name, passage in declared.passages.items():
        if name in chosen:
            shown = maker.of(declared.values[value] for value in dict.fromkeys(passage.show))
            blocks[passage.about.topic] += [*_run_in(passage, words), *shown]
    for topic, values in by_topic(declared).items():
        blocks[topic] += maker.of(value for value in values if value.about.name not in given)
    return [
        Chapter(f"topic-{name}", words.label(topic.title), tuple(blocks[name]), ())
        for name, topic in declared.topics.items()
        if blocks[name]
    ]


def passages_that_fit(words: Wording, room: int) -> list[Passage]:
    """Those that explain a value, one by one; then the other rules, all or none."""
    declared = words.declared
    with_rules = {each.about.topic for each in declared.headings.values()}
    explaining, others = [], []
    for passage in declared.passages.values():
        if any(paths_in(passage, declared)):
            explaining.append(passage)
        elif passage.about.topic in with_rules:
            others.append(passage)
    explaining.sort(key=lambda each: (not _singles_in(each, declared), len(each.text.wording)))
    ranked = [*explaining, *others]

    def height(count: int) -> int:
        return height_of(aid_chapters(words, ranked[:count]))

    if height(0) > room:
        return []
    if len(ranked) <= room and height(len(ranked)) <= room:
        return ranked
    return ranked[: bisect_right(range(1, min(len(explaining), room) + 1), room, key=height)]


def _singles_in(passage: Passage, declared: Declarations) -> list[str]:
    """The values that it gives and that would otherwise be a bare label and number."""
    paths = paths_in(passage, declared)
    return [path for path in paths if path in declared.values and is_single(declared.values[path])]


def _run_in(passage: Passage, words: Wording) -> list[Block]:
    """An aid has no sections, so the label starts the first paragraph."""
    label = words.label(passage.about.label)
    lead = Span(f"{label}." if label[-1:].isalnum() else label, is_strong=True)
    return prose.blocks((lead, Span(" "), *words.text(passage.text)))
