"""What takes time to calculate never shows the answer to an earlier question."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from playwright.sync_api import expect

from packs import write_pack
from regelwerk.play.odds.calculator import Calculator
from regelwerk.workbench.app import application
from regelwerk.workbench.workspace import Workspace
from workbench.bench import DIE, PACK

_AFTER_TYPING = """input => {
  input.value = "3";
  input.dispatchEvent(new Event("input", { bubbles: true }));
  return [...document.querySelectorAll("[data-load]")].map((part) => part.innerText.trim());
}"""


def test_old_results_vanish_with_the_keystroke(new_tab, server):
    tab = new_tab(server, "trial")
    expect(tab.view.locator(".chart")).to_contain_text("50.0%")
    assert tab.field("given.load").evaluate(_AFTER_TYPING) == ["Calculating …"] * 2
    expect(tab.view.locator(".chart")).to_contain_text("50.0%")


def test_progress_shows_and_a_late_answer_is_dropped(new_tab, server):
    tab = new_tab(server, "trial")
    tab.page.route("**/progress/*", lambda route: route.fulfill(json=0.25))
    is_held, release = tab.hold("trial-odds")
    tab.field("given.load").fill("1")
    is_held()
    expect(tab.view.get_by_role("progressbar")).to_have_attribute("value", "0.25")
    tab.field("given.load").fill("9")
    odds = tab.view.locator("[data-load=trial-odds]")
    expect(odds).to_contain_text("Nobody can carry that much.")
    release()
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    expect(odds.locator(".chart")).to_have_count(0)


def test_the_reviews_odds_show_progress(tab):
    tab.field(DIE).fill("d4")
    is_held, release = tab.hold("scenario-odds")
    tab.review()
    is_held()
    expect(tab.view.get_by_role("progressbar")).to_be_visible()
    release()
    expect(tab.view.locator(".chart")).to_contain_text("75.0%")


def test_other_dice_leave_the_odds_standing(new_tab, server):
    tab, asked = new_tab(server, "trial"), []
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.field("dice").fill("6")
    expect(tab.view.locator(".face")).to_have_text(["6"])
    expect(tab.view.locator(".chart")).to_be_visible()
    assert not any("trial-odds" in address for address in asked)


def test_the_server_tells_its_progress_and_stops_when_the_page_stops_waiting(tmp_path, monkeypatch):
    has_begun, has_finished = Event(), Event()

    def long_calculation(_self, _question, progress):
        for _step in range(2_000):
            progress(0.25)
            has_begun.set()
            has_finished.wait(0.01)
        has_finished.set()

    monkeypatch.setattr(Calculator, "odds", long_calculation)
    write_pack(tmp_path / "tiny", PACK)
    app = application([Workspace(tmp_path / "tiny", [], tmp_path / "out")], "token", "en")

    async def ask(method, path, incoming):
        scope = {"type": "http", "method": method, "path": f"/token/{path}", "headers": []}
        sent = asyncio.Queue()
        await app(scope | {"query_string": b"tab=one&ticket=t"}, incoming.get, sent.put)
        return sent.get_nowait()["status"], sent.get_nowait()["body"]

    async def visit():
        incoming, body = asyncio.Queue(), {"inputs": [], "choices": {"given.load": "1"}}
        incoming.put_nowait({"type": "http.request", "body": json.dumps(body).encode()})
        odds = asyncio.create_task(ask("POST", "0/trial-odds", incoming))
        assert await asyncio.to_thread(has_begun.wait, 20)
        assert await ask("GET", "progress/t", asyncio.Queue()) == (200, b"0.25")
        incoming.put_nowait({"type": "http.disconnect"})
        assert await odds == (204, b"")
        assert await ask("GET", "progress/t", asyncio.Queue()) == (200, b"null")

    with ThreadPoolExecutor() as thread:  # the browser's event loop may be running in this one
        thread.submit(asyncio.run, visit()).result()
    assert not has_finished.is_set()
