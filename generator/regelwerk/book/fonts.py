"""Which fonts a PDF is set in. Left alone, Typst takes any that has the letter, even for maths."""

import re
import unicodedata
from collections.abc import Iterable

from babel import Locale

from regelwerk.compiler.declare.languages import script_of

_MAIN = "Libertinus Serif"
_UNFIT_FOR_TEXT = re.compile(r"\b(Math|Mono|Unifont|Computer Modern|Last ?Resort)\b")
_SIGNS = r"[\p{Common}\p{Inherited}\p{Latin}\p{Greek}\p{Cyrillic}]"
_EAST_ASIAN = ("Cjk", "Hiragana", "Katakana", "Hangul", "Ideographic", "Fullwidth")
# Free fonts first, then those that come with macOS and Windows.
_BY_SCRIPT = {
    "Arabic": ("Noto Naskh Arabic", "Amiri", "Noto Sans Arabic", "Geeza Pro", "Times New Roman"),
    "Devanagari": (
        "Noto Serif Devanagari", "Noto Sans Devanagari", "Kohinoor Devanagari", "Nirmala UI",
    ),
}  # fmt: skip
# These share characters, but draw them differently.
_BY_WRITING_SYSTEM = {
    "Jpan": (
        "Noto Serif CJK JP", "Noto Serif JP", "Noto Sans CJK JP", "Noto Sans JP", "IPAexMincho",
        "Hiragino Mincho ProN", "Yu Mincho", "Yu Gothic",
    ),
    "Hans": ("Noto Serif CJK SC", "Noto Serif SC", "Noto Sans CJK SC", "Songti SC", "SimSun"),
    "Hant": (
        "Noto Serif CJK TC", "Noto Serif TC", "Noto Sans CJK TC", "Songti TC", "Microsoft JhengHei",
    ),
    "Kore": (
        "Noto Serif CJK KR", "Noto Serif KR", "Noto Sans CJK KR", "AppleMyungjo", "Malgun Gothic",
    ),
}  # fmt: skip


def font_order(text: str, language: str, installed: Iterable[str]) -> list[dict[str, str]]:
    """Each character takes the first that has it. Fonts unfit for text give only signs."""
    families = sorted(installed, key=lambda name: ("Serif" not in name, name))
    fitting = [name for sign in sorted(set(text)) for name in fonts_for(sign, language)]
    preferred = [name for name in dict.fromkeys([_MAIN, *fitting]) if name in families]
    unfit = [name for name in families if _UNFIT_FOR_TEXT.search(name)]
    others = [name for name in families if name not in preferred and name not in unfit]
    return [
        *({"name": name} for name in preferred),
        *({"name": name, "covers": _SIGNS} for name in unfit),
        *({"name": name} for name in others),
    ]


def fonts_for(character: str, language: str) -> tuple[str, ...]:
    """Those made for its script, the best first. A sign of no script has none."""
    script = unicodedata.name(character, "").partition(" ")[0].title()
    if script in _EAST_ASIAN:
        usual = "Kore" if script == "Hangul" else "Jpan"
        return _BY_WRITING_SYSTEM.get(script_of(language), _BY_WRITING_SYSTEM[usual])
    if script in ("Latin", "Greek", "Cyrillic"):
        return ("Noto Serif",)
    if script != "Bengali" and script not in Locale("en").scripts.values():  # CLDR says Bangla
        return ()
    return _BY_SCRIPT.get(script, (f"Noto Serif {script}", f"Noto Sans {script}"))
