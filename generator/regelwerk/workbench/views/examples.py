"""An example in the reader's words."""

from regelwerk.model.pack import Example
from regelwerk.wording.describer import Describer
from regelwerk.workbench import _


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
