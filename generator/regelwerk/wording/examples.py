"""An example, and what a rule answers, in the reader's words."""

from regelwerk.messages import Message
from regelwerk.model.notation import json_data
from regelwerk.model.pack import Example
from regelwerk.model.types import Data
from regelwerk.wording import _
from regelwerk.wording.describer import Describer


def example_title(words: Describer, rule: str, given: str = "") -> Message:
    """Also for a rule that the pack no longer has."""
    label = words.rule_label(words.pack.rules[rule]) if rule in words.pack.rules else rule
    return _("Example: {call}", call=f"{label} · {given}" if given else label)


def given_text(words: Describer, example: Example) -> str:
    rule = words.pack.rules[example.rule]
    return " · ".join(
        f"{words.input_label(rule, name) or name}: {words.phrase(data, rule.parameters[name])}"
        for name, data in example.given.items()
    )


def expected_text(words: Describer, example: Example) -> str:
    if example.expect is None:
        return _("refused").render(words.language)
    return words.phrase(example.expect, words.pack.rules[example.rule].result)


def refusal_text(reason: str | None) -> Message:
    return _("refused ({reason})", reason=reason)


def json_answer(result: "Data | None", refused: str | None) -> dict[str, object]:
    return {"refused": refused} if result is None else {"result": json_data(result)}
