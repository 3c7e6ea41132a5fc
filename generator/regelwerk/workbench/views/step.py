"""What undoing or redoing a save would change, asked before it is done."""

from collections.abc import Iterator
from pathlib import PurePath

from babel.dates import format_datetime

from regelwerk.compiler.pipeline import check_pack
from regelwerk.compiler.text.numbers import language_name
from regelwerk.model.problems import Mistake
from regelwerk.play.comparison.changes import differing
from regelwerk.play.comparison.examples import example_identity
from regelwerk.play.comparison.texts import text_changes
from regelwerk.play.comparison.values import value_changes
from regelwerk.wording.describer import Describer
from regelwerk.wording.examples import example_title, expected_text, given_text
from regelwerk.workbench import _
from regelwerk.workbench.history import Direction, Step
from regelwerk.workbench.markup import html
from regelwerk.workbench.views.house_rule import values_of
from regelwerk.workbench.views.page import Page

Row = tuple[object, object, object]
"""A label, what is there now, and what will be. None stands for nothing."""


def question(page: Page, direction: Direction, step: Step) -> str:
    """Raises Mistake if the step cannot be taken."""
    sides = []
    for files in (page.stored.files, step.applied_to(page.stored.files)):
        pack, problems = check_pack(files)
        if pack is None:
            raise Mistake.of(next(each for each in problems if each.severity == "error"))
        sides.append(Describer(pack, page.language))
    now, after = sides
    rows = [
        *_values(now, after),
        *_house_rules(now, after, {PurePath(change.name).stem for change in step.changes}),
        *_texts(now, after),
        *_examples(now, after),
    ]
    return html(
        "step",
        page.language,
        direction=direction,
        time=format_datetime(step.saved_at, locale=page.language),
        rows=rows,
        files=[change.name for change in step.changes],
        confirmed=step.identity,
        is_asked_again="confirmed" in page.choices,
    )


def _values(now: Describer, after: Describer) -> Iterator[Row]:
    for _path, label, old, new in value_changes(now, after):
        yield label, old and old.text, new and new.text


def _house_rules(now: Describer, after: Describer, stems: set[str]) -> Iterator[Row]:
    labels = {
        name: side.wording(house_rule.label)
        for side in (after, now)
        for name, house_rule in side.pack.declared.house_rules.items()
        if name in stems
    }
    for name, label in labels.items():
        old, new = (values_of(side.pack, name, side.language) for side in (now, after))
        for cell in differing(old, new):
            title = _("House rule “{label}” › {value}", label=label, value=cell[1])
            yield title, old.get(cell), new.get(cell)


def _texts(now: Describer, after: Describer) -> Iterator[Row]:
    old, new = (
        {code: language_name(code, code) for code in side.pack.translations}
        for side in (now, after)
    )
    for code in differing(old, new):
        yield _("Language"), old.get(code), new.get(code)
    for text in text_changes(now, after):
        if not all(text.key in side.pack.declared.texts for side in (now, after)):
            continue  # the label of a row or house rule that is listed itself
        label = f"{text.label} ({language_name(text.language, text.language)})"
        translation = now.pack.translations.get(text.language)
        is_outdated = translation and translation.states.get(text.key) == "review"
        yield (
            label,
            _("To review") if is_outdated else text.old,
            _("To review") if text.needs_review else text.new,
        )


def _examples(now: Describer, after: Describer) -> Iterator[Row]:
    old, new = (
        {example_identity(each): (side, each) for each in side.pack.examples}
        for side in (now, after)
    )
    was, will_be = (
        {key: expected_text(*each) for key, each in side.items()} for side in (old, new)
    )
    for key in differing(was, will_be):
        words, example = old.get(key) or new[key]
        label = example_title(words, example.rule, given_text(words, example))
        yield label, was.get(key), will_be.get(key)
