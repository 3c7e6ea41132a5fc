from regelwerk.cli.problems import print_problems
from regelwerk.cli.terminal import Terminal
from regelwerk.messages import Domain
from regelwerk.model.problems import Note, Problem
from regelwerk.model.source import Place, Source

say = Domain("none")


def place(text, marked):
    start = text.index(marked)
    return Place(Source("a.yaml", "pack/a.yaml", text), start, start + len(marked))


def shown(capsys, where, *notes):
    problem = Problem("some-code", where, say("Cause {it}.", it=where.text), say("Remedy."), notes)
    print_problems(Terminal("en", as_json=False), [problem])
    return capsys.readouterr().out


def test_the_whole_layout(capsys):
    text = "first: 1\r\n\tKo\u0308nig: zwei\r\n"
    assert shown(capsys, place(text, "zwei"), Note(place(text, "first"), say("See here."))) == (
        "pack/a.yaml:2:10: error [some-code]\n"
        "    2 |  Ko\u0308nig: zwei\n"
        "      |         ^^^^\n"
        "  Cause zwei.\n"
        "  pack/a.yaml:1:1: See here.\n"
        "    1 | first: 1\n"
        "      | ^^^^^\n"
        "  Remedy.\n"
        "\n"
        "Errors: 1. Warnings: 0.\n"
    )


def test_a_long_line_is_cut_around_the_mark(capsys):
    _, line, marks, *_ = shown(capsys, place("a" * 999 + "HERE" + "b" * 999, "HERE")).splitlines()
    assert len(line) < 120
    assert line[marks.index("^") : len(marks)] == "HERE"


def test_pack_text_cannot_steer_the_terminal(capsys):
    text = "\x1b[2J\r\x9b\u202e"
    assert not set("\x1b\r\x9b\u202e") & set(shown(capsys, place(text, text)))
