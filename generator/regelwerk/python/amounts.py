"""How each counted member reads, with everything filled in but its number."""

from regelwerk.compiler.text import numbers
from regelwerk.compiler.text.filler import Filler, is_amount, label_of_amount
from regelwerk.compiler.text.parser import COUNTING_FORMS, Hash, Part, Placeholder, placeholders
from regelwerk.model.pack import Pack

_NUMBER, _PERCENT = "{number}", "{percent}"
_Cases = dict[str, tuple[str, ...]]
"""Those to try, for a plural and for an ordinal."""


def amount_forms(pack: Pack, language: str) -> dict[str, dict[str, str]]:
    """By key and case, as patterns for `str.format`. Untranslated ones are left out."""
    declared = pack.declared
    texts = dict(declared.texts) if language == declared.language else {}
    if language in pack.translations:
        texts |= pack.translations[language].texts
    keys = [key for key in declared.texts if is_amount(key)]
    for key in keys:
        if declared.texts[key].is_implied and label_of_amount(key) in texts:
            texts.setdefault(key, declared.texts[key])
    filler = _FormFiller(declared, language, texts)
    return {key: filler.forms(key) for key in keys if key in texts}


class _FormFiller(Filler):
    def forms(self, key: str) -> dict[str, str]:
        parts = self._parts(key) or []
        of_n = [each for each in placeholders(parts) if each.path == "n"]
        cases = [case for each in of_n for case in each.branches]
        if any(each.form == "selectordinal" for each in of_n):
            locale = numbers.locale_of(self.language)
            plurals, ordinals = (
                sorted({*rule.tags, "other"}) for rule in (locale.plural_form, locale.ordinal_form)
            )
            cases = [case for case in cases if case.startswith("=")]
            cases += [f"{plural} {ordinal}" for plural in plurals for ordinal in ordinals]
        return {
            case: self._join(self._for_case(parts, self._matching(case), False), None, 0)
            for case in dict.fromkeys([*cases, "other"])
        }

    def _matching(self, case: str) -> _Cases:
        plural, _space, ordinal = case.partition(" ")
        if case.startswith("="):
            plural = numbers.plural_form(int(case[1:]), self.language)
            ordinal = numbers.ordinal_form(int(case[1:]), self.language)
        return {"plural": (case, plural, "other"), "selectordinal": (case, ordinal, "other")}

    def _for_case(self, parts: list[Part], cases: _Cases, counts_n: bool) -> list[Part]:
        """Without `n`: its plurals are decided, and a gap stands where it is printed."""
        decided: list[Part] = []
        for part in parts:
            if isinstance(part, str):
                decided.append(part.replace("{", "{{").replace("}", "}}"))
            elif isinstance(part, Hash):
                decided.append(_NUMBER if counts_n else part)
            elif part.path == "n":
                decided += self._for_n(part, cases)
            else:
                inside = counts_n and part.form not in COUNTING_FORMS
                branches = {c: self._for_case(b, cases, inside) for c, b in part.branches.items()}
                decided.append(part._replace(branches=branches))
        return decided

    def _for_n(self, n: Placeholder, cases: _Cases) -> list[Part]:
        if n.form in COUNTING_FORMS:
            chosen = next(case for case in cases[n.form] if case in n.branches)
            return self._for_case(n.branches[chosen], cases, True)
        if n.form == "percent":
            return [numbers.write_percent(1, self.language).replace("100", _PERCENT)]
        return [_NUMBER]
