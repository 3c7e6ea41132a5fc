"""Every action of the workbench, through its real server: on both games, and as packs grow."""

import json
import re
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from itertools import count, islice, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlsplit

from benchmarks.catalogue import cards, write_catalogue
from benchmarks.subjects import TEXT, Subject, games, large
from benchmarks.timing import REGELWERK, Row
from regelwerk.compiler.pipeline import open_pack
from regelwerk.editing.edits import SetCell
from regelwerk.model.notation import write_data
from regelwerk.model.paths import CellPath
from regelwerk.workbench.fields import Input, field_of

_VIEWS = (
    "values",
    "trial",
    "examples",
    "house-rules",
    "balance",
    "members",
    "translating",
    "book",
    "sheet",
)
_INSTANT = 0.1
_FEEDBACK = ("feedback on a value", "feedback on a text")
_TABLE_ACTIONS = {
    "a table's page": {"page-cards": "100"},
    "sorting by name": {"page-cards-sort": "label"},
    "filtering by a number": {"page-cards-where-cell.cost": "2..5"},
}
_SOUND = '"is_blocked":false'


def rows() -> Iterator[Row]:
    yield from catalogue_rows()
    with TemporaryDirectory() as name:
        for game in games(Path(name)):
            for work, time in timed(game, rounds=5).items():
                most = 1 if work in _FEEDBACK else None
                yield Row(f"Workbench: {work}, {game.name}", time, "an instant", _INSTANT, most)
        small, big = (large(Path(name), "mixed", times) for times in (10, 100))
        smaller = timed(small, rounds=2)
        for work, time in timed(big).items():
            yield Row(f"Workbench: {work}, {big.name}", time, "a tenth of it", smaller[work], 12)


def catalogue_rows(size: int = 10_000, rounds: int = 7) -> Iterator[Row]:
    """Each round edits another card, and asks for the previews of a page of them as a tab does."""
    keys = [f"value.cards.row.card_{number}.rules" for number in range(size)]
    page = "\n".join(f"text:en:{key}" for key in keys[:50])
    times: dict[str, list[float]] = {}

    def time(work: str, action: Callable[[], object]) -> None:
        start = perf_counter()
        action()
        times.setdefault(work, []).append(perf_counter() - start)

    with TemporaryDirectory() as name:
        game, root = next(games(Path(name))), write_catalogue(Path(name, "catalogue"), size)
        with _server(game.root) as small, _server(root) as big:
            on_game = dict(takewhile(lambda each: each[0] != "review", _actions(small, game)))
            for key, card in islice(zip(keys, cards(size), strict=True), rounds):
                gold = Input(f"cell:cards:{key.split('.')[3]}:gold", "99", card.cells["gold"])
                text = Input(f"text:en:{key}", f"{card.texts[0]}!", json.dumps([card.texts[0], ""]))
                for work, edit in zip(_FEEDBACK, (gold, text), strict=True):
                    time(f"game: {work}", on_game[work])
                    typed = [Input("discard", ""), edit]
                    time(work, partial(big.ask, "status", typed, _SOUND, previews=page))
                for work, choices in _TABLE_ACTIONS.items():
                    time(work, partial(big.ask, "view", [], "cell:cards:", **choices))
    for work in _FEEDBACK:
        own, other = min(times[work]), min(times[f"game: {work}"])
        yield Row(f"Workbench: {work}, {size:,} cards", own, game.name, other, 2)
    for work in _TABLE_ACTIONS:
        yield Row(
            f"Workbench: {work}, {size:,} cards", min(times[work]), "an instant", _INSTANT, None
        )


def timed(subject: Subject, rounds: int = 1) -> dict[str, float]:
    """The best time of each action. A round leaves the pack as it found it."""
    best: dict[str, float] = {}
    with _server(subject.root) as client:
        for _round in range(rounds):
            for work, action in _actions(client, subject):
                start = perf_counter()
                action()
                time = perf_counter() - start
                best[work] = min(time, best.get(work, time))
    return best


class _Client:
    def __init__(self, address: str) -> None:
        self._address, self._numbers = urlsplit(address), count(1)

    def send(self, path: str, body: bytes | None = None) -> bytes:
        connection = HTTPConnection(self._address.netloc)
        connection.request("POST" if body else "GET", self._address.path + path, body)
        response = connection.getresponse()
        content = response.read()
        connection.close()
        assert response.status == 200, content
        return content

    def ask(self, action: str, typed: Sequence[Input], shows: str = "", **choices: str) -> bytes:
        """`shows` is a part of the answer by which to tell that the work was done."""
        inputs = [{"number": next(self._numbers), **each._asdict()} for each in typed]
        body = json.dumps({"inputs": inputs, "choices": choices}).encode()
        answer = self.send(f"0/{action}?tab=timed", body)
        assert shows.encode() in answer, answer[:1_000]
        return answer


@contextmanager
def _server(root: Path) -> Iterator[_Client]:
    command = [*REGELWERK, "edit", ".", "--port", "0", "--no-browser", "--lang", "en"]
    command += ["--out", f"{root} generated"]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield _Client(process.stdout.readline().split()[-1])
        finally:
            process.terminate()


def _actions(client: _Client, subject: Subject) -> Iterator[tuple[str, Callable[[], object]]]:
    """In the order in which an editor might come to them."""
    pack, ask = open_pack(subject.root).pack, client.ask
    assert pack
    old, entry = pack.declared.cells[subject.value].data, pack.translations["en"].texts.get(TEXT)
    name = field_of(pack.declared, SetCell(CellPath(subject.value), old, old))
    value = [Input("discard", ""), Input(name, subject.other, write_data(old))]
    seen = [entry.wording if entry else "", pack.declared.texts[TEXT].wording]
    text = [Input(f"text:en:{TEXT}", "Another title", json.dumps(seen))]
    trial = {"rule": subject.rule} | {f"given.{k}": v for k, v in subject.given.items()}
    yield "first page", lambda: (client.send(""), ask("view", [], _SOUND))
    for view in _VIEWS:
        yield f"the view `{view}`", partial(ask, "view", [], f'"view":"{view}"', view=view)
    yield "search", partial(ask, "view", [], _SOUND, search="er")
    yield "feedback on a text", partial(ask, "status", text, _SOUND)
    yield "feedback on a value", partial(ask, "status", value, _SOUND)
    yield "review", partial(ask, "view", [], subject.scenario, view="review")
    yield "scenario odds", partial(ask, "scenario-odds", [], "%", scenario=subject.scenario)
    yield "trial", partial(ask, "trial-result", [], '"problems":{}', **trial)
    yield "trial odds", partial(ask, "trial-odds", [], "%", **trial)
    yield "book", partial(ask, "book.html", [], "</html>")
    yield "PDF", partial(ask, "book.pdf", [], "%PDF")
    sheets: list[bytes] = []
    yield "sheet download", lambda: sheets.append(ask("sheet.xlsx", [], "PK"))
    yield "sheet upload", partial(client.send, "0/upload?tab=timed&name=same.xlsx", *sheets)
    revision = json.loads(ask("status", []))["status"]["revision"]
    yield "save", partial(ask, "save", [], '"saved"', revision=revision, accept="yes")
    yield "the page after a save", partial(ask, "view", [], _SOUND)
    (step,) = re.findall(r"confirmed\W+value\W+(\w+)", ask("undo", []).decode())
    yield "undo", partial(ask, "undo", [], '"saved"', confirmed=step)
