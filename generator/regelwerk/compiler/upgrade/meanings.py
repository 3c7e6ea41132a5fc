"""Every meaning that has changed from one format to the next."""

from regelwerk.compiler.upgrade.brackets import open_endings
from regelwerk.compiler.upgrade.dice import digit_dice
from regelwerk.compiler.upgrade.places import ChangedMeaning, ChangedPlace, Reading
from regelwerk.compiler.upgrade.signs import signed_numbers
from regelwerk.compiler.upgrade.wordings import changed_wordings
from regelwerk.model.problems import Problem

CHANGED_MEANINGS = (
    ChangedMeaning(2, signed_numbers),
    ChangedMeaning(2, changed_wordings),
    ChangedMeaning(2, open_endings),
    ChangedMeaning(2, digit_dice),
)


def changed_places(reading: Reading) -> list[ChangedPlace]:
    found = {
        (changed.place.source.name, *changed.place[1:], meaning): changed
        for meaning in CHANGED_MEANINGS
        if reading.documents.format < meaning.since
        for changed in meaning.find(reading)
    }
    return [found[key] for key in sorted(found, key=lambda key: key[:3])]


def report_changed_places(reading: Reading, problems: list[Problem]) -> bool:
    """Whether there are any. Their problems replace what the present format says of them."""
    changed = changed_places(reading)
    places = {each.place for each in changed}
    problems[:] = [problem for problem in problems if problem.place not in places]
    problems.extend(each.problem for each in changed)
    return bool(changed)
