"""A small pack, a real `regelwerk edit` on it, and a browser tab as its user sees it."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

from playwright.sync_api import expect

from packs import pack_files

TOPIC = """
title: Journey
source: Travelling
types:
  Step: {label: Step, choice: {wake: Waking, walk: Walking, rest: Resting}}
  Folk: {label: Folk, rows_of: folks, choice: {elves: Elves}}
  Pace:
    label: Pace
    fields:
      slow: {label: Slow, type: 1..9}
      fast: {label: Fast, type: 1..9}
values:
  load_limit: {label: Heaviest load, type: 1..9, value: 3}  # stays
  toll: {label: Bridge toll, type: 0..9, value: 2, basis: ruling, reason: The notes are silent.}
  travel_die: {label: Travel die, type: die, value: d6}
  has_ferry: {label: Ferry, type: yes/no, value: no}
  steps: {label: Steps of a day, type: order of Step, value: [wake, walk, rest]}
  stops: {label: Stops, type: list of Step, value: [rest]}
  spaces:
    label: Spaces
    by: {face: 1..6}
    type: 0..9
    rows: {1-3: 1, 4-6: 2}
  folks:
    label: Peoples
    by: {folk: Folk}
    type: Pace
    rows:
      elves: {slow: 2, fast: 4}
      giants: {slow: 1, fast: 5}
rules:
  travel: {label: Spaces travelled, inputs: {load: Items carried}}
  sprint: {label: Sprint, inputs: {folk: Who runs}}
  crossing: {label: Price of crossing}
  day: {label: A day}
  halts: {label: Halts}
refusals:
  too_heavy: Nobody can carry that much.
constraints:
  fast_is_faster: Running is never slower than walking.
text:
  carrying: {label: Carrying, text: "You may carry {load_limit} sacks."}
  resting: {label: Night, text: Everyone sleeps at night.}
scenarios:
  laden: {label: Travelling laden, rule: travel, given: {load: 2}}
"""
RULES = """
rule travel(load: 0..9) -> 0..9:
  require load is at most load_limit else too_heavy
  give spaces[roll travel_die]

rule sprint(folk: Folk) -> 1..9:
  give folks[folk].fast

rule crossing() -> 0..9:
  give if has_ferry then 0 else toll

rule day() -> list of Step:
  give steps

rule halts() -> list of Step:
  give stops

constraint fast_is_faster(pace: Pace):
  pace.fast is at least pace.slow
"""
EXAMPLES = """
travel:
  - {given: {load: 2}, dice: [5], expect: 2}
sprint:
  - {given: {folk: elves}, expect: 4}
"""
GERMAN = r"""
msgid ""
msgstr ""
"Language: de\n"
"Content-Type: text/plain; charset=UTF-8\n"

msgctxt "value.load_limit.label"
msgid "Heaviest load"
msgstr "Höchste Last"

msgctxt "passage.carrying.text"
msgid "You may carry {load_limit} sacks."
msgstr "Du darfst {load_limit} Säcke tragen."

msgctxt "passage.resting.text"
msgid "Everyone sings at night."
msgstr "Nachts ruhen alle."
"""
PACK = pack_files(
    TOPIC,
    RULES,
    {
        "examples/main.yaml": EXAMPLES,
        "locale/de.po": GERMAN,
        "house-rules/mules.yaml": "label: Mules\nvalues:\n  load_limit: 5\n",
    },
)
VIEWS = (
    "values",
    "trial",
    "examples",
    "house-rules",
    "balance",
    "translating",
    "book",
    "members",
    "sheet",
    "review",
)
LOAD, TOLL, DIE = "cell:load_limit::", "cell:toll::", "cell:travel_die::"


class Server:
    def __init__(self, folder, *options, launcher=()):
        self.folder, self.root = folder, folder / "rules" / "tiny"
        command = ["edit", "--port", "0", "--no-browser", "--lang", "en", *options]
        with (folder / "errors.log").open("a") as errors:
            self.process = subprocess.Popen(
                [*launcher, sys.executable, "-m", "regelwerk", *command],
                cwd=folder,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        self.url = self.process.stdout.readline().split()[-1]
        self.port, self.path = urlsplit(self.url).port, urlsplit(self.url).path

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def read(self, name="main.yaml"):
        return (self.root / name).read_text("utf-8")

    def change(self, old, new, name="main.yaml"):
        """As a text editor would."""
        assert old in self.read(name)
        written = self.folder / "written"
        written.write_text(self.read(name).replace(old, new), "utf-8")
        written.replace(self.root / name)

    def files(self):
        return {name: (self.root / name).read_bytes() for name in PACK.contents}

    def generated(self, expression):
        script = f"import tiny; print({expression})"
        command = [sys.executable, "-B", "-S", "-c", script]
        return subprocess.check_output(command, cwd=self.folder / "generated", text=True).strip()

    def ask(self, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        path += "?tab=test" if body is not None and "?" not in path else ""
        try:
            sent = json.dumps(body) if isinstance(body, dict) else body
            connection.request("GET" if body is None else "POST", path, sent, headers)
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()


class Tab:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.summary, self.message = page.locator("#summary"), page.locator("#message")
        self.question = page.get_by_role("dialog")
        self.view, self.notices = page.locator("#view"), page.locator("#notices")

    def open(self, view="values", language="en"):
        self.page.goto("about:blank")
        self.page.goto(f"{self.server.url}?lang={language}#view={view}")
        expect(self.view.locator("h1")).to_be_visible()
        expect(self.page.locator(".waiting")).to_have_count(0)
        return self

    def go(self, name):
        link = self.page.get_by_role("link", name=name, exact=True)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    def field(self, name):
        return self.page.locator(f'[id="{name}"]')

    def beside(self, name):
        return self.page.locator(f'[data-slot="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def add_row(self, table):
        """Gives the name that the new row has in its fields."""
        self.field(f"add:{table}").click()
        key = self.page.locator(f'[id^="key:{table}:+"]')
        expect(key).to_be_focused()
        return key.get_attribute("id").split(":")[-1]

    def review(self):
        self.page.get_by_role("link", name="Review and save").click()
        expect(self.view.locator("h1")).to_have_text("Before saving")

    def save(self, button="Save to the pack"):
        self.review()
        self.press(button)
        expect(self.message).to_contain_text("Saved")

    def press(self, name):
        """A button that has the server do something."""
        self.button(name).click()
        expect(self.page.locator("body.busy")).to_have_count(0)

    def undo(self):
        self.press("Undo the last save")
        self.press("Undo this save")

    def download(self, name):
        with self.page.expect_download() as download:
            self.button(name).click()
        return download.value

    def hold(self, action):
        """Keeps the next answer to this request back. Gives a function that waits until there is
        one, and one that lets it through."""
        self.page.evaluate(_HOLD, action)
        held = self.page.locator("html[data-held]")
        return lambda: expect(held).to_have_count(1), lambda: self.page.evaluate("release()")


_HOLD = """action => {
  const real = window.fetch;
  window.fetch = async (address, options) => {
    if (!address.includes(`/${action}?`)) return real(address, options);
    window.fetch = real;
    const response = await real(address, options);
    document.documentElement.dataset.held = "";
    await new Promise((resolve) => { window.release = resolve; });
    return response;
  };
}"""
