"""The place in a rule that makes its odds too much work."""

from typing import NamedTuple

from regelwerk.messages import Message
from regelwerk.model import formulas as f
from regelwerk.model.effects import with_callees
from regelwerk.model.pack import Pack, Rule
from regelwerk.model.source import Place
from regelwerk.play.odds import _
from regelwerk.wording.describer import Describer

Spot = tuple[str, int, int]
"""A place as generated code can hold it: the file, the start and the end."""
_LONGEST_QUOTE = 70


class Bottleneck(NamedTuple):
    rule: Rule
    """It has a label. For a place in a helper, this is the rule that was asked about."""
    place: Place

    @property
    def formula(self) -> str:
        """Its first line."""
        written = " ".join(self.place.text.partition("\n")[0].partition("#")[0].split())
        return written if len(written) <= _LONGEST_QUOTE else f"{written[:_LONGEST_QUOTE]}…"

    def sentence(self, words: Describer) -> Message:
        return _(
            "In “{rule}”, the cause is {file}, line {line}: {formula}",
            rule=words.rule_label(self.rule),
            file=self.place.source.name,
            line=self.place.line,
            formula=self.formula,
        )

    def json(self, words: Describer) -> dict[str, object]:
        return {
            "rule": self.rule.name,
            "label": words.rule_label(self.rule),
            "file": self.place.source.name,
            "line": self.place.line,
            "formula": self.formula,
        }


def spot_of(place: Place) -> Spot:
    return place.source.name, place.start, place.end


def bottleneck_at(spot: Spot | None, pack: Pack, asked: Rule) -> Bottleneck:
    """Without a spot, it is the nearest loop, or else the rule as a whole."""
    parts = [
        (rule, part)
        for rule in with_callees(pack.rules, [asked.name]).values()
        for part in f.walk(*rule.body)
    ]
    found = [(rule, part) for rule, part in parts if spot_of(part.place) == spot]
    found += [(rule, part) for rule, part in parts if isinstance(part, f.Contest | f.RepeatUntil)]
    rule, place = (found[0][0], found[0][1].place) if found else (asked, asked.place)
    return Bottleneck(rule if rule.heading else asked, place)
