"""One step in words. Every label of the game comes through `Describer`."""

from typing import assert_never

from regelwerk.compiler.text.phrases import die_name
from regelwerk.compiler.text.values import telling_part
from regelwerk.messages import Message
from regelwerk.model import types as t
from regelwerk.model.dice import die_number, is_plain_die
from regelwerk.model.pack import Basis
from regelwerk.play.explanations import _
from regelwerk.play.explanations import steps as s
from regelwerk.wording.describer import Describer

_BASES = {
    "ruling": _("a ruling"),
    "outside": _("from another source"),
    "practice": _("invented for practice"),
}


class Phrases:
    def __init__(self, words: Describer) -> None:
        self.words = words
        self.pack = words.pack

    def say(self, message: Message) -> str:
        return message.render(self.words.language)

    def value(self, typed: s.Typed, before: s.Typed | None = None) -> str:
        """Of a record, only the fields that have changed, or else those that hold something."""
        kind = telling_part(typed.type, typed.data, before and before.data)
        return self.words.phrase(typed.data, kind, "; ")

    def heading(self, call: s.Called, title: str) -> str:
        heading = self.pack.rules[call.rule].heading
        origin = self._origin(heading.about.source, heading.about.basis) if heading else ""
        return title + origin

    def _origin(self, source: str, basis: Basis, *more: str) -> str:
        bases = [self.say(_BASES[basis])] if basis in _BASES else []
        notes = [self.words.section(source), *bases, *more]
        return f"  [{' · '.join(notes)}]"

    def read_label(self, read: s.Read) -> str:
        label = self.words.wording(self.pack.declared.values[read.name].about.label)
        keys = [
            self.words.field_labels(kind)[str(key.data)]
            if isinstance(kind, t.Record)
            else self.value(key)
            for kind, key in read.keys
        ]
        return f"{label} ({', '.join(keys)})" if keys else label

    def read(self, read: s.Read) -> str:
        declared = self.pack.declared
        changed = [
            self.say(_("house rule: {label}", label=self.words.wording(rule.label)))
            for rule in map(declared.house_rules.__getitem__, read.house_rules)
        ]
        source = declared.values[read.name].about.source
        origin = self._origin(source, read.basis, *changed)
        return f"{self.read_label(read)}: {self.value(read.value)}{origin}"

    def sought(self, step: s.RowSought) -> str:
        about, keys = self.pack.declared.values[step.name].about, step.keys
        table = self.pack.declared.values[step.name].type
        if isinstance(table, t.TableType) and table.die:
            rows = self.words.phrase(table.die, t.DieType())
        elif isinstance(keys, t.Whole):
            rows = f"{keys.low}–{keys.high}"
        else:
            every: t.Data = list(keys.members) if isinstance(keys, t.Choice) else [True, False]
            rows = self.words.phrase(every, t.ListType(keys))
        label = self.words.wording(about.label)
        text = self.say(_("The table “{label}” has rows for {rows}", label=label, rows=rows))
        return text + self._origin(about.source, about.basis)

    def rolled(self, roll: s.Rolled) -> str:
        die = self.say(die_name(die_number(roll.die)))
        if not is_plain_die(roll.die):
            die = self.value(s.Typed(roll.die, t.DieType()))
        die += f"{roll.bonus:+}".replace("-", "−") if roll.bonus else ""
        count = len(roll.faces) - len(roll.further)
        faces = list(roll.faces[:count]) or "–"
        parts = [
            _("Rolled {dice}: {faces}", dice=die if count == 1 else f"{count}{die}", faces=faces)
        ]
        for (cause, after), face in zip(roll.further, roll.faces[count:], strict=True):
            if cause == "reroll":
                parts.append(_("{before} re-rolled: {face}", before=after, face=face))
            else:
                parts.append(_("{before} explodes: {face}", before=after, face=face))
        if not all(roll.kept):
            kept = [face for face, keep in zip(roll.dice, roll.kept, strict=True) if keep]
            parts.append(_("kept: {faces}", faces=kept or "–"))
        result = self.value(roll.result)
        bound = self.value(roll.threshold) if roll.threshold else ""
        match roll.reading:
            case "at least":
                parts.append(_("dice with {bound} or more: {count}", bound=bound, count=result))
            case "at most":
                parts.append(_("dice with {bound} or less: {count}", bound=bound, count=result))
            case "sum" if sum(roll.kept) != 1 or roll.bonus or roll.further:
                parts.append(_("total: {total}", total=result))
            case "sum" | "list" | "symbols":
                pass  # the faces say it all
            case _:
                assert_never(roll.reading)
        return "; ".join(map(self.say, parts))

    def rolled_symbols(self, roll: s.RolledSymbols) -> str:
        kind = roll.result.type
        assert isinstance(kind, t.Choice | t.Counts)
        faces = self.words.phrase(t.SymbolDie(roll.faces), t.DieType(symbols=kind)) or "–"
        parts = [_("Rolled: {faces}", faces=faces)]
        if len(roll.faces) > 1:
            parts.append(_("total: {total}", total=self.value(roll.result)))
        return "; ".join(map(self.say, parts))

    def drawn(self, step: s.Drawn) -> str:
        cards = self.value(step.cards)
        return self.say(_("Drawn from {size}: {cards}", size=step.deck_size, cards=cards))
