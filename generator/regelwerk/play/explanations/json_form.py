"""An explanation as JSON: every step, with its plain data and its labels."""

from regelwerk.model.notation import json_data
from regelwerk.model.types import Die
from regelwerk.play.explanations import steps as s
from regelwerk.play.explanations.step_text import Phrases
from regelwerk.wording.describer import Describer

_KINDS = {
    s.Called: "call", s.Read: "read", s.RowSought: "row", s.Rolled: "roll",
    s.RolledSymbols: "symbols", s.Named: "let",
    s.Decided: "condition", s.Contested: "contest", s.Round: "round", s.Phase: "step",
    s.Turn: "turn", s.Drawn: "draw",
}  # fmt: skip


def json_explanation(explanation: s.Explanation, words: Describer) -> dict[str, object]:
    return {**_step(explanation.call, Phrases(words)), "complete": explanation.is_complete}


def _step(step: s.Step, phrases: Phrases) -> dict[str, object]:
    fields = {n: _plain(v, phrases) for n, v in step._asdict().items() if n not in ("keys", "part")}
    return {"kind": _KINDS[type(step)], **_labels(step, phrases), **fields}


def _plain(value: object, phrases: Phrases) -> object:
    match value:
        case s.Typed():
            return json_data(value.data)
        case Die():
            return json_data(value)
        case tuple() if value and hasattr(value[0], "_asdict"):
            return [item._asdict() for item in value]
        case dict():
            return {name: _plain(item, phrases) for name, item in value.items()}
        case list():
            return [_step(step, phrases) for step in value if type(step) in _KINDS]
    return value


def _labels(step: s.Step, phrases: Phrases) -> dict[str, object]:
    pack = phrases.pack
    if isinstance(step, s.Read):
        source = pack.declared.values[step.name].about.source
        return {"label": phrases.read_label(step), "source": source}
    if isinstance(step, s.RowSought):
        about = pack.declared.values[step.name].about
    elif isinstance(step, s.Called) and (heading := pack.rules[step.rule].heading):
        about = heading.about
    else:
        return {}
    return {
        "label": phrases.words.wording(about.label),
        "source": about.source,
        "basis": about.basis,
    }
