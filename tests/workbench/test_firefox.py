"""The main path once more, in Firefox. Marionette is built into it, so it needs no driver."""

import os
import shutil

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

from workbench.bench import LOAD


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        give_up = pytest.fail if os.environ.get("REGELWERK_NEEDS_BROWSER") else pytest.skip
        give_up("no Firefox on PATH")
    log = str(tmp_path / "firefox.log")
    browser = Marionette(bin=program, headless=True, port=0, gecko_log=log, workspace=tmp_path)
    try:
        browser.start_session()
        browser.timeout.implicit = 30
        yield browser
    finally:
        browser.cleanup()


def test_change_try_read_and_save(firefox, server):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def shows(selector, text):
        wait = Wait(firefox, timeout=30, ignored_exceptions=errors.StaleElementException)
        wait.until(lambda _: text in find(selector).text, message=f"{selector}: {text}")

    def fill(name, text):
        find(f'[id="{name}"]').clear()
        find(f'[id="{name}"]').send_keys(text)

    firefox.navigate(server.url)
    fill(LOAD, "4")
    shows("#summary", "Unsaved changes: 1")

    find('[data-view="trial"]').click()
    fill("given.load", "4")
    fill("dice", "5")
    shows(".result", "Spaces travelled: 2")
    shows('[data-load="trial-odds"]', "50")

    find('[data-view="book"]').click()
    firefox.switch_to_frame(find("iframe[src]"))
    shows("main", "You may carry 4 sacks.")
    firefox.switch_to_frame()

    find("#review").click()
    shows(".list", "Heaviest load")
    find('[data-action="save"] button').click()
    shows("#message", "Saved")
    assert "type: 1..9, value: 4}  # stays" in server.read()
    find('[data-view="trial"]').click()
    assert find('[id="given.load"]').get_property("value") == "4"
