"""Only the page that the workbench opened gets an answer, and no request makes it fail."""

import json
from itertools import count, product

from regelwerk import limits
from workbench.bench import LOAD, PACK, VIEWS

EMPTY, NUMBERS = {"inputs": [], "choices": {}}, count(1)


def typed(name, text, base):
    return [{"number": next(NUMBERS), "name": name, "text": text, "base": base}]


def test_only_its_own_page_is_answered(server):
    own = f"127.0.0.1:{server.port}"
    assert server.url.startswith(f"http://{own}/")
    _status, answer = server.ask(f"{server.path}0/status", EMPTY, Origin=f"http://{own}")
    revision = json.loads(answer)["status"]["revision"]
    save = {"inputs": typed(LOAD, "9", "3"), "choices": {"revision": revision}}
    for path, headers in [
        ("/", {}),
        ("/wrong/", {}),
        (server.path[:-2] + "/", {}),
        ("/%C3%A4/", {}),
        (server.path, {"Host": f"other.example:{server.port}"}),
        (server.path, {"Origin": "http://other.example"}),
        (server.path, {"Origin": "http://127.0.0.1"}),
        (server.path, {"Origin": "null"}),
    ]:
        for address, body in [(path, None), (f"{path}0/view", EMPTY), (f"{path}0/save", save)]:
            status, answer = server.ask(address, body, **headers)
            assert status == 403 and b"Tiny" not in answer, (address, headers)
    assert server.files() == PACK.contents
    server.ask(f"{server.path}0/save", save)
    assert "value: 9" in server.read()


def test_each_start_has_its_own_token(server, start):
    assert start().ask(server.path)[0] == 403


def test_a_malformed_request_is_refused(server):
    for body in [
        *(b"", b"\xff", b"[]", b"{}", b"null", b"[" * 100_000),
        {"inputs": 1, "choices": {}},
        {"inputs": ["4"], "choices": {}},
        {"inputs": [{"name": LOAD, "text": "4"}], "choices": {}},
        *({"inputs": typed(name, "x", ""), "choices": {}} for name in ("cell:", "example:day")),
    ]:
        assert server.ask(f"{server.path}0/status", body)[0] == 400, body
    for address in ("1/view", "0/nothing", "9" * 5000 + "/view"):
        assert server.ask(server.path + address, EMPTY)[0] == 404
    status, answer = server.ask(f"{server.path}0/upload", bytes(limits.PACK_BYTES + 1))
    assert status == 413 and b"too large" in answer


ODD = [
    "",
    " ",
    "0",
    "-1",
    "9" * 5000,
    "x",
    "[",
    "{a: 1}",
    "*a",
    "\0",
    "\ud83d",
    "a\nb",
    "../x",
    "²",
]


def test_odd_edits_never_fail(server):
    bases = {
        LOAD: "3",
        "cell:steps::": "[wake, walk, rest]",
        "cell:folks:elves:slow": "2",
        "cell:folks:+1:slow": "2",
        "cell:gone::": "2",
        "remove:folks:giants": "",
        **dict.fromkeys(["key:spaces:1-3", "key:folks:elves"], ""),
        **dict.fromkeys(["add:folks:+1", "add:spaces:+1", "add:toll:+1", "typo:pack.title"], ""),
        **dict.fromkeys(["text:xx:y", "text:de:pack.title", "confirm:de:x"], '["", "Tiny"]'),
        "text:en:pack.title": '["Tiny", ""]',
    }
    for (name, base), text in product(bases.items(), ODD):
        for view, sent in (("values", typed(name, text, base)), ("review", [])):
            body = {"inputs": sent, "choices": {"view": view}}
            assert server.ask(f"{server.path}0/view?tab=odd", body)[0] == 200, (name, text[:9])
        server.ask(f"{server.path}0/status?tab=other", {"inputs": [], "choices": {}})
        body = {"inputs": typed("discard", "", ""), "choices": {}}
        server.ask(f"{server.path}0/status?tab=odd", body)


def test_odd_choices_never_fail(server):
    names = ["page", "search", "topic", "rule", "of", "language", "scenario", "previews", "seed"]
    for text in ODD:
        choices = dict.fromkeys([*names, "code", "dice"], text) | {"given.load": "1"}
        asked = [("view", {"view": view}) for view in VIEWS]
        asked += [(part, {}) for part in ("trial-result", "trial-odds", "scenario-odds", "undo")]
        asked += [("trial-result", {"given.load": text}), ("add-language", {}), ("save", {})]
        for action, more in asked:
            body = {"inputs": [], "choices": choices | more}
            assert server.ask(f"{server.path}0/{action}", body)[0] == 200, (action, text[:9])
    assert server.files() == PACK.contents
