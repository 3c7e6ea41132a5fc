"""A chapter for each topic: its passages, with the values and examples that belong to them."""

from collections.abc import Iterator

from regelwerk.book import _, prose
from regelwerk.book.document import Chapter, Section
from regelwerk.book.example_choice import values_read
from regelwerk.book.examples import WorkedExamples
from regelwerk.book.marked_words import Wording
from regelwerk.book.values import ValueBlocks, by_topic, paths_in, values_left_out
from regelwerk.model.pack import Example, Pack, Passage

_PASSAGES_OF_A_DETAIL = 2


def topic_chapters(pack: Pack, words: Wording) -> Iterator[Chapter]:
    declared = pack.declared
    maker, examples = ValueBlocks(words), WorkedExamples(pack, words)
    values, left_out = by_topic(declared), values_left_out(declared)
    passages: dict[str, list[Passage]] = {name: [] for name in declared.topics}
    for passage in declared.passages.values():
        passages[passage.about.topic].append(passage)
    for name, topic in declared.topics.items():
        sections = [_section(passage, words, maker) for passage in passages[name]]
        rest = maker.of(value for value in values[name] if value.about.name in left_out)
        for example, told in examples.of(name):
            if sections:
                at = _place_of(example, passages[name], pack)
                sections[at] = sections[at]._replace(blocks=(*sections[at].blocks, told))
            else:
                rest.append(told)
        if sections and rest:
            sections.append(Section(f"values-{name}", words.phrase(_("More values")), tuple(rest)))
        if sections or rest:
            blocks = () if sections else tuple(rest)
            yield Chapter(f"topic-{name}", words.label(topic.title), blocks, tuple(sections))


def _section(passage: Passage, words: Wording, maker: ValueBlocks) -> Section:
    blocks = prose.blocks(words.text(passage.text))
    blocks += maker.of(words.declared.values[name] for name in dict.fromkeys(passage.show))
    return Section(f"text-{passage.about.name}", words.label(passage.about.label), tuple(blocks))


def _place_of(example: Example, passages: list[Passage], pack: Pack) -> int:
    """Its own passage, else the last that gives one of its values. What uses many comes last."""
    if example.under:
        return [passage.about.name for passage in passages].index(example.under)
    read = values_read(pack.rules[example.rule], pack)
    giving = [
        index
        for index, passage in enumerate(passages)
        if any(path.value in read for path in paths_in(passage, pack.declared))
    ]
    return giving[-1] if 0 < len(giving) <= _PASSAGES_OF_A_DETAIL else len(passages) - 1
