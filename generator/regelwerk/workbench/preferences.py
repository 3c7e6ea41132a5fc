"""The language and the game that the user chose last. A browser would forget them with the port."""

import re
from contextlib import suppress
from pathlib import Path

from regelwerk.disk.state import state_folder, user_folder
from regelwerk.messages import LANGUAGES


class Preferences:
    def __init__(self, asked_for: str) -> None:
        """`asked_for` is the language of `--lang`, or empty."""
        self._asked_for = asked_for
        self._language_file = user_folder() / "language"
        self._game_file = state_folder(Path.cwd()) / "game"

    def language(self, chosen: str, accepted: str) -> str:
        """`accepted` is the browser's Accept-Language, which lists its favourite first."""
        chosen = chosen if chosen in LANGUAGES else ""
        of_browser = [re.split("[-;]", each.strip().lower())[0] for each in accepted.split(",")]
        wishes = [chosen, self._asked_for, _recalled(self._language_file, chosen)]
        known = (wish for wish in [*wishes, *of_browser] if wish in LANGUAGES)
        return next(known, "en")

    def game(self, chosen: int | None, identities: list[str]) -> int:
        identity = _recalled(self._game_file, "" if chosen is None else identities[chosen])
        return identities.index(identity) if identity in identities else 0


def _recalled(file: Path, chosen: str) -> str:
    """The new choice, else the last. The workbench also runs where neither can be kept."""
    with suppress(OSError):
        if not chosen:
            return file.read_text("utf-8", errors="replace")
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_text(chosen, "utf-8")
    return chosen
