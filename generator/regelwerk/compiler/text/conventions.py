"""What the CLDR says of digit groups and lists, but Babel's data leaves out."""

from functools import cache

from babel import Locale

from regelwerk.compiler.declare.languages import script_of

# `minimumGroupingDigits`, by language or by language and region.
_GROUPING_DIGITS = {
    **dict.fromkeys(("be", "bg", "et", "hu", "hy", "ia", "ie", "it", "ka"), 2),
    **dict.fromkeys(("lv", "pl", "sl", "sq"), 2),
    **dict.fromkeys(("es", "es_EA", "es_ES", "es_GQ", "es_IC", "es_PH", "ru_UA"), 2),
    "ee": 3,
}
# Before a last item that starts like the pattern, a list's joint is another.
_LAST_JOINTS = {
    "es": ("(?i)[ií]|h[ií](?![aeáé])", " e "),
    "he": ("[^\u0590-\u05ff]", " \u05d5-"),
}


@cache
def grouped_from(language: str) -> int:
    """The smallest number whose digits are grouped: Polish writes 1234, but 12 345."""
    locale = Locale.parse(language)
    spoken, region = locale.language, locale.territory
    digits = _GROUPING_DIGITS.get(f"{spoken}_{region}", _GROUPING_DIGITS.get(spoken, 1))
    if spoken == "es" and region and f"es_{region}" not in _GROUPING_DIGITS:
        digits = 1  # Latin America
    elif spoken == "pt" and region not in (None, "BR", "AO"):
        digits = 2
    return int(10 ** (digits + 2))


def last_joint(language: str) -> tuple[str, str] | None:
    return _LAST_JOINTS.get(language.partition("_")[0])


@cache
def list_locale(language: str) -> Locale:
    """In a script for which there is no data, such as Belarusian in Latin, commas must do."""
    locale = Locale.parse(language)
    return locale if script_of(str(locale)) == script_of(language) else Locale("root")
