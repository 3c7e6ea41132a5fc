"""Every command as a whole process, in processor time: on both games, and as packs grow."""

import shutil
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks.subjects import TEXT, Subject, games, large, with_many_changes
from benchmarks.timing import IMPORT_BASELINE, REGELWERK, Row, Run, quickest, run

_KINDS = {
    "mixed": (
        "check",
        "test",
        "run",
        "set",
        "diff",
        "balance",
        "book --format html",
        "sheet export",
    ),
    "one table": ("build", "get", "set", "set --with", "diff", "book --format html"),
    "many topics": ("build", "run"),
    "many house rules": ("check", "test"),
}
"""The commands that each kind of large pack strains most."""


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as name:
        yield from _games(Path(name))
        yield from _large_packs(Path(name))


def _games(folder: Path) -> Iterator[Row]:
    baseline = partial(run, IMPORT_BASELINE, folder)
    for game in games(folder):
        for work, timer in _timers(game).items():
            ours, theirs = quickest(timer, baseline, rounds=3)
            title = f"`{work}`, {game.name}"
            yield Row(title, ours.seconds, "import baseline", theirs.seconds, None)


def _large_packs(folder: Path) -> Iterator[Row]:
    for kind, works in _KINDS.items():
        small, big = large(folder, kind, 10), large(folder, kind, 100)
        smaller = _timers(small, works)
        for work, timer in _timers(big, works).items():
            ours, theirs = quickest(timer, smaller[work], rounds=1)
            yield Row(f"`{work}`, {big.name}", ours.seconds, "a tenth of it", theirs.seconds, 12)


def _timers(subject: Subject, only: Collection[str] = ()) -> dict[str, Callable[[], Run]]:
    """Each runs its command on a fresh copy of the pack."""
    folder = Path(mkdtemp(dir=subject.root.parent))
    commands = {k: v for k, v in _commands(subject).items() if k in only or not only}
    _prepare(subject, folder, {word for command in commands.values() for word in command})

    def once(command: Sequence[str]) -> Run:
        shutil.rmtree(work := folder / "work", ignore_errors=True)
        shutil.copytree(subject.root, work / "pack")
        if "changed" in command:
            shutil.copytree(folder / "changed", work / "changed")
        return run([*REGELWERK, *command, "--lang", "en"], work)

    return {work: partial(once, command) for work, command in commands.items()}


def _commands(subject: Subject) -> dict[str, list[str]]:
    call = ["pack", subject.rule, *(f"{name}={value}" for name, value in subject.given.items())]
    setting = ["set", "pack", subject.value, subject.other]
    return {
        "init": ["init", "new"],
        "init --from": ["init", "new", "--from", "../loot.csv"],
        "upgrade": ["upgrade", "pack"],
        "check": ["check", "pack"],
        "build": ["build", "pack"],
        "test": ["test", "pack"],
        "test --accept": ["test", "changed", "--accept"],
        "run": ["run", *call, "--seed", "1"],
        "run --explain": ["run", *call, "--seed", "1", "--explain"],
        "odds": ["odds", *call],
        "balance": ["balance", "pack", "--scenario", subject.scenario],
        "get": ["get", "pack"],
        "set": setting,
        "set --with": [*setting, "--with", "new"],
        "diff": ["diff", "pack", "changed"],
        "text sync": ["text", "sync", "pack"],
        "text status": ["text", "status", "pack"],
        "text add": ["text", "add", "pack", "fr"],
        "text set": ["text", "set", "pack", "en", TEXT, "Another title"],
        **{
            f"book --format {format}": ["book", "pack", "--format", format, "--out", f"b.{format}"]
            for format in ("md", "html", "pdf")
        },
        "book --aid": ["book", "pack", "--aid", "--out", "aid.pdf"],
        "sheet add": ["sheet", "add", "pack", "../loot.csv"],
        "sheet export": ["sheet", "export", "pack", "out.xlsx"],
        "sheet import": ["sheet", "import", "pack", "../same.xlsx"],
        "sheet import (many changes)": ["sheet", "import", "pack", "../many.xlsx"],
    }


def _prepare(subject: Subject, folder: Path, needed: Collection[str]) -> None:
    cards = (f"Card {n};{n % 7};{n % 3 + 1}d6;Draw a card.\n" for n in range(100))
    (folder / "loot.csv").write_text("".join(["Name;Price;Worth;Effect\n", *cards]))
    if "changed" in needed:
        changed = shutil.copytree(subject.root, folder / "changed")
        run([*REGELWERK, "set", changed, subject.value, subject.other])
    if "import" in needed:
        run([*REGELWERK, "sheet", "export", subject.root, "same.xlsx", "--lang", "en"], folder)
        (folder / "many.xlsx").write_bytes(with_many_changes((folder / "same.xlsx").read_bytes()))
