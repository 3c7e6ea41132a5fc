import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from packs import write_pack
from workbench.bench import PACK, Server, Tab

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: Playwright keeps an event loop running in this thread."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        give_up = pytest.fail if os.environ.get("REGELWERK_NEEDS_BROWSER") else pytest.skip
        give_up("no Chromium on PATH")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def start(tmp_path):
    """Starts a server on the pack. None may print a traceback."""
    write_pack(tmp_path / "rules" / "tiny", PACK)
    servers = []

    def start(*options, **how):
        servers.append(Server(tmp_path, *options, **how))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
    assert "Traceback" not in (log := (tmp_path / "errors.log").read_text()), log


@pytest.fixture
def server(start):
    return start()


@pytest.fixture
def new_tab(browser):
    """No tab may have a script error, break its content policy or ask another origin."""
    context, faults = browser.new_context(), []
    context.set_default_timeout(20_000)

    def new_tab(server, view="values"):
        own = (f"http://127.0.0.1:{server.port}/", "blob:", "data:")
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        return Tab(page, server).open(view)

    yield new_tab
    context.close()
    assert faults == []


@pytest.fixture
def tab(new_tab, server):
    return new_tab(server)
