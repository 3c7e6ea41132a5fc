"""`one` and `other` look like words to translate, but they name plural forms."""

from regelwerk.compiler.text import numbers
from regelwerk.compiler.text.parser import Form, Part, placeholders
from regelwerk.compiler.translations import _
from regelwerk.model.problems import Mistake

_HIGHEST_ORDINAL = 1000


def plural_sketch(path: str, language: str, form: Form = "plural", words: str = "…") -> str:
    """With a case for each of the language's forms, be they of amounts or of ordinals."""
    names, gap = numbers.needed_forms(language), " "
    if form == "selectordinal":
        used = {"other", *numbers.ordinal_forms(language, _HIGHEST_ORDINAL)}
        names, gap = [name for name in numbers.PLURAL_FORMS if name in used], ""
    cases = " ".join(f"{name} {{#{gap}{words}}}" for name in names)
    return f"{{{path}, {form}, {cases}}}"


def check_case_names(translated: list[Part], language: str) -> None:
    for placeholder in placeholders(translated):
        for case in placeholder.branches if placeholder.form != "select" else ():
            if case not in numbers.PLURAL_FORMS and not case.startswith("="):
                cause = _(
                    "“{name}” is no plural form. Their names, such as “one” and “other”, "
                    "are not translated.",
                    name=case,
                )
                remedy = _(
                    "Translate only the words in the inner braces: {sketch}",
                    sketch=plural_sketch(placeholder.path, language, placeholder.form),
                )
                raise Mistake("case-translated", placeholder.place, cause, remedy)
