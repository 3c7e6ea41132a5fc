"""markdown-it, cut down to emphasis, escapes, links within the book, and images."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from regelwerk.compiler.text.markup import GAP

_Rule = Callable[[StateInline, bool], bool]
_STARS = re.compile(r"\*+")
_ANCHOR = re.compile(r"\]\(#[^\s()]{0,200}+\)")
_FILE = re.compile(r"\]\((?:[^\s()<>]{1,500}+|<[^<>]{1,500}+>)\)")


class _Markdown(MarkdownIt):
    """A target is only ever looked up among the pack's own passages and icons."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


def tokens_of(line: str) -> list[Token]:
    return _MARKDOWN.inline.parse(line, _MARKDOWN, {}, [])


def _star_as_text(state: StateInline, silent: bool) -> bool:
    """Markdown would make 234 of `2*3*4`, and emphasis of `Spieler*innen und Gegner*innen`."""
    stars = _STARS.match(state.src, state.pos, state.posMax)
    if not stars:
        return False
    before, after = state.src[state.pos - 1 : state.pos], state.src[stars.end() : stars.end() + 1]
    is_single = len(stars[0]) == 1
    if not (_is_operand(before, ")", is_single) and _is_operand(after, "(", is_single)):
        return False
    if not silent:
        state.push("text", "", 0).content = stars[0]
    state.pos = stars.end()
    return True


def _is_operand(sign: str, bracket: str, may_be_letter: bool) -> bool:
    is_letter = sign.islower() or sign.isupper()  # other scripts may have no spaces to go by
    return sign.isdigit() or sign in (GAP, bracket) or (may_be_letter and is_letter)


def _only_to(target: re.Pattern[str], opening: str, rule: _Rule) -> _Rule:
    def restricted(state: StateInline, silent: bool) -> bool:
        if not state.src.startswith(opening, state.pos):
            return False
        end = state.md.helpers.parseLinkLabel(state, state.pos + len(opening) - 1, opening == "[")
        return end >= 0 and target.match(state.src, end) is not None and rule(state, silent)

    return restricted


_MARKDOWN = _Markdown("zero", {"maxNesting": 4}).enable(["emphasis", "escape", "link", "image"])
_MARKDOWN.inline.ruler.before("emphasis", "star_as_text", _star_as_text)
_MARKDOWN.inline.ruler.at("link", _only_to(_ANCHOR, "[", rules_inline.link))
_MARKDOWN.inline.ruler.at("image", _only_to(_FILE, "![", rules_inline.image))
