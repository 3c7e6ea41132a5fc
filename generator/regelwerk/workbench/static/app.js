// The server renders every view. This script sends what is typed and places the answers.
import { cancelLateParts, clearLateParts, clearStopped, fillLateParts, focusWhenLoaded, showStopped } from "./late.js";
import "./marks.js";
import "./next-text.js";
import { arrived, resume, send, tab, waiting } from "./outbox.js";
import * as places from "./places.js";
import { ask } from "./question.js";
import { replaceView } from "./replacing.js";
import { showOverview } from "./variants.js";

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const valueOf = (input) => (input.type === "checkbox" ? (input.checked ? "yes" : "no") : input.value);
const TYPING_PAUSE = 40;
const DISK_INTERVAL = 2500;

let choices = new URLSearchParams(location.hash.slice(1));
let shownView = null;
let shownRevision = null;
let shownNotices = "";
let bookAddress = "";
let edited = new Set();
let inputs = 0;
let isActing = false;
const shownInSlots = new WeakMap();
const timers = new Map();
const running = new Map();

// Gives null if a newer request in the same lane took over, or the server is gone.
async function request(action, { lane = action, more = {}, file = null, ticket = "" } = {}) {
  running.get(lane)?.abort();
  const controller = new AbortController();
  running.set(lane, controller);
  const inForm = all("[data-refresh='']").map((input) => [input.dataset.choice, valueOf(input)]);
  const body = JSON.stringify({
    inputs: waiting,
    choices: { ...Object.fromEntries([...choices, ...inForm]), ...more },
  });
  const query = new URLSearchParams({ lang: document.documentElement.lang, name: file?.name ?? "", tab, ticket });
  try {
    const response = await fetch(`${document.body.dataset.pack}/${action}?${query}`, {
      method: "POST",
      body: file ?? body,
      signal: controller.signal,
    });
    arrived(Number(response.headers.get("X-Last-Input")));
    const name = response.headers.get("X-File-Name");
    const answer = name ? { name, file: await response.blob() } : await response.json();
    showOffline(false);
    return answer;
  } catch (error) {
    if (error.name !== "AbortError") showOffline(true);
    return null;
  } finally {
    if (running.get(lane) === controller) running.delete(lane);
  }
}

// What is typed without the server could be lost, so nothing more is.
function showOffline(isOffline) {
  byId("offline").hidden = !isOffline;
  byId("view").inert = isOffline;
}

function showProblems(problems, owns) {
  for (const slot of all("[data-slot]").filter((slot) => owns(slot.dataset.slot))) {
    const problem = problems[slot.dataset.slot];
    const html = problem?.html ?? "";
    if ((shownInSlots.get(slot) ?? "") !== html) slot.innerHTML = html;
    shownInSlots.set(slot, html);
    byId(slot.dataset.slot)?.setAttribute("aria-invalid", problem?.is_error ?? false);
  }
}

function markEdited() {
  for (const element of all("[data-edits]:not(button), [data-holds]")) {
    element.classList.toggle("edited", edited.has(element.dataset.holds ?? element.id));
    if (element.id.startsWith("typo:")) element.checked = edited.has(element.id);
  }
}

function showStatus(status) {
  edited = new Set(status.edited);
  if (!waiting.length) markEdited();
  for (const element of all("[data-state]")) {
    const state = status.states[element.dataset.of];
    if (state) element.hidden = state !== element.dataset.state;
  }
  showProblems(status.problems, (name) => name.includes(":"));
  for (const preview of all("[data-preview]")) {
    preview.innerHTML = status.previews[preview.dataset.preview] ?? preview.innerHTML;
  }
  for (const [id, html] of Object.entries(status.live ?? {})) {
    if (byId(id) && shownInSlots.get(byId(id)) !== html) shownInSlots.set(byId(id), (byId(id).innerHTML = html));
  }
  if (status.notices !== shownNotices) byId("notices").innerHTML = shownNotices = status.notices;
  if (byId("summary").textContent !== status.summary) byId("summary").textContent = status.summary;
  byId("summary").className = status.is_blocked ? "error" : "";
  byId("undo").hidden = !status.can_undo;
  byId("redo").hidden = !status.can_redo;
  byId("discard").hidden = !edited.size;
  byId("review").hidden = byId("discard").hidden || choices.get("view") === "review";
}

// With regions, only those parts are replaced, so that typing in a search field goes on.
async function render({ regions = [], focus = null } = {}) {
  running.get("status")?.abort();
  const [inputsBefore, focused] = [inputs, document.activeElement];
  const answer = await request("view");
  if (!answer?.status) return answer && showMessage(answer.message);
  if (document.activeElement !== focused && document.activeElement !== document.body) focus = null;
  // An answer from before the last keystroke would take that keystroke back.
  if (inputs !== inputsBefore) return render({ regions, focus });
  const fresh = document.createRange().createContextualFragment(answer.html);
  const isPartial = regions.length && regions.every((id) => byId(id) && fresh.getElementById(id));
  places.rememberBookPosition();
  places.restoreFolds(fresh);
  if (isPartial) for (const id of regions) byId(id).replaceWith(fresh.getElementById(id));
  else replaceView(fresh);
  byId(focus)?.focus({ preventScroll: focus === "main" });
  focusWhenLoaded(focus ?? focused.id);
  for (const link of all("[data-view]")) {
    link.setAttribute("aria-current", link.dataset.view === answer.view ? "page" : "false");
  }
  const topic = document.querySelector("#topics [aria-current]");
  if (topic) byId("topics").scrollLeft = topic.offsetLeft - 40;
  shownView = answer.view ?? shownView;
  shownRevision = answer.status.revision;
  showOverview(shownRevision);
  showStatus(answer.status);
  loadLateParts();
}

// Odds and previews take longer, and never hold up the page.
function loadLateParts() {
  stopLateParts();
  for (const frame of all("iframe[data-source]")) {
    request(frame.dataset.source, { lane: "late frame" }).then((answer) => {
      if (answer?.message) showMessage(answer.message);
      if (!answer?.file) return;
      URL.revokeObjectURL(bookAddress);
      frame.onload = () => places.restoreBookPosition(frame);
      frame.src = bookAddress = URL.createObjectURL(answer.file);
    });
  }
  fillLateParts(async (part, ticket) => {
    const answer = await request(part.dataset.load, { lane: "late", more: { ...part.dataset }, ticket });
    if (answer?.problems) showProblems(answer.problems, (name) => !name.includes(":"));
    return answer;
  }).then(places.releaseHeight);
}

// The server stops a calculation when its request is dropped.
function stopLateParts() {
  cancelLateParts();
  for (const [lane, controller] of running) if (lane.startsWith("late")) controller.abort();
}

async function check() {
  const more = { previews: all("[data-preview]").map((each) => each.dataset.preview).join("\n") };
  const answer = await request("status", { more });
  if (!answer?.status) return answer && showMessage(answer.message);
  if (answer.status.revision === shownRevision) showStatus(answer.status);
  else if (!running.has("view") && !isActing) await render();
}

function soon(kind, action) {
  clearTimeout(timers.get(kind));
  timers.set(kind, setTimeout(action, TYPING_PAUSE));
}

function choose(name, value) {
  if (!name.startsWith("page") && name !== "sources") choices.delete("page");
  choices.set(name, value);
  history.replaceState(null, "", `#${choices}`);
}

function showMessage(html) {
  byId("message").innerHTML = html;
  if (html && !byId("message").querySelector(".success")) scrollTo(0, 0); // a success stays in view
}

async function act(action, options) {
  if (isActing) return;
  isActing = true;
  document.body.classList.add("busy");
  try {
    await perform(action, options);
  } finally {
    isActing = false;
    document.body.classList.remove("busy");
  }
}

async function perform(action, options) {
  if (options?.file && waiting.length) await request("status", { lane: "action" });
  const answer = await request(action, { lane: "action", ...options });
  if (answer?.file) {
    const href = URL.createObjectURL(answer.file);
    Object.assign(document.createElement("a"), { href, download: decodeURIComponent(answer.name) }).click();
  } else if (answer?.question) {
    ask(answer.question);
  } else if (answer) {
    const { view = shownView } = answer.choices ?? {};
    const isLeaving = view !== shownView;
    if (isLeaving) leaveFor(places.choicesAt(view, { view }));
    for (const [name, value] of Object.entries(answer.choices ?? {})) choose(name, value);
    showMessage(answer.message ?? "");
    await render({ focus: "main" });
    if (isLeaving && byId("message").querySelector(".success")) places.returnTo(shownView, choices);
  }
}

// The form on the page no longer speaks for the choices.
function replaceChoices(next) {
  choices = next;
  for (const input of all("[data-refresh='']")) input.removeAttribute("data-refresh");
}

// Each option of this list has a form of its own, which keeps what was typed into it.
function switchForm(list) {
  const { choice } = list.dataset;
  const before = choices.get(choice) ?? list.querySelector("[selected]")?.value;
  places.rememberPlace(`${shownView}:${before}`, choices);
  replaceChoices(places.choicesAt(`${shownView}:${list.value}`, { view: shownView }));
}

function rememberPlace() {
  if (!shownView || (choices.get("view") || shownView) !== shownView) return;
  choices.set("view", shownView);
  places.rememberPlace(shownView, choices);
  places.rememberBookPosition();
}

function leaveFor(next) {
  rememberPlace();
  replaceChoices(next);
}

document.addEventListener("input", ({ target }) => {
  const { edits, choice, refresh, resets, clears } = target.dataset;
  inputs += 1;
  if (edits) {
    send({ ...JSON.parse(edits)[0], text: valueOf(target) });
    target.classList.add("edited");
    running.get("status")?.abort();
    byId("message").querySelector(".success")?.remove();
    soon("check", check);
  } else if (choice) {
    if (resets !== undefined) switchForm(target);
    if (clears) choose(clears, (byId(clears).value = ""));
    choose(choice, valueOf(target));
    stopLateParts();
    clearLateParts(choice);
    if (refresh === "") soon("load", loadLateParts);
    else soon("render", () => render({ regions: refresh?.split(" ") }));
  } else if (target.id === "upload" && target.files.length) {
    act("upload", { file: target.files[0] });
  } else if (target.id === "pack" || target.id === "language") {
    const query = new URLSearchParams(location.search);
    query.set(target.id === "pack" ? "pack" : "lang", target.value);
    location.assign(`?${query}#${target.id === "pack" ? `view=${choices.get("view") ?? ""}` : choices}`);
  }
});

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  // The second half of a double click would act again, or hit what has moved under the pointer.
  if (event.detail > 1 && !("repeats" in button.dataset)) return event.preventDefault();
  const { edits, question, savesIfAlone, choice, action, download, focus, picks, stops, resumes } = button.dataset;
  if (edits) {
    if (question && !confirm(question)) return;
    if (question) showMessage("");
    const isAlone = !edited.size && !waiting.length;
    JSON.parse(edits).forEach(send);
    if (choice) choose(choice, button.value);
    if (isAlone && savesIfAlone !== undefined) await act("save", { more: { revision: shownRevision } });
    else await render({ focus: focus ?? (button.id || "main") });
  } else if (choice) {
    choose(choice, button.value);
    await render();
    if (choice === "page") startPage();
  } else if (action ?? download) {
    await act(action ?? download);
  } else if (picks) {
    byId(picks).value = button.value;
    byId(picks).focus();
    byId(picks).dispatchEvent(new Event("input", { bubbles: true }));
  } else if (stops !== undefined) {
    stopLateParts();
    showStopped(button.closest("[data-load]"));
  } else if (resumes !== undefined) {
    clearStopped(button.closest("[data-load]"));
    loadLateParts();
  } else if (button.id === "roll") {
    byId("dice").value = "";
    choose("dice", "");
    choose("seed", Math.floor(Math.random() * 1e6));
    clearLateParts("dice");
    loadLateParts();
  } else if (button.id === "skip") {
    byId("main").focus();
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const more = { ...Object.fromEntries(new FormData(event.target)), revision: shownRevision };
  act(event.target.dataset.action, { more });
});

// A link that names only a view leads to where that was left.
document.addEventListener("click", (event) => {
  const view = event.target.closest("a")?.getAttribute("href")?.match(/^#view=([\w-]+)$/)?.[1];
  if (!view || view === "review" || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  rememberPlace();
  location.hash = places.choicesAt(view, { view });
});

addEventListener("hashchange", async () => {
  const next = new URLSearchParams(location.hash.slice(1));
  const field = next.get("field");
  next.delete("field");
  // After saving, the work goes on where it was left.
  if (next.get("view") === "review" && !next.has("from")) {
    next.set("from", shownView === "review" ? (choices.get("from") ?? "") : shownView);
  }
  leaveFor(next);
  history.replaceState(null, "", `#${choices}`);
  showMessage("");
  stopLateParts();
  await render({ focus: document.activeElement.closest("header") ? null : "main" });
  places.returnTo(shownView, choices);
  if (field) showField(field);
});
addEventListener("pagehide", rememberPlace);

function startPage() {
  scrollTo(0, 0);
  const first = document.querySelector("[data-starts-page]");
  if (first) showField(first.id);
}

// Lists and tables are no inputs themselves, but hold some.
function showField(name) {
  const element = byId(name) ?? all("[data-holds]").find((each) => each.dataset.holds === name);
  element?.scrollIntoView({ block: "center", inline: "center" });
  (element?.querySelector("input, select, button") ?? element)?.focus({ preventScroll: true });
}

// Another tab or a text editor may change the files at any time.
function watchDisk() {
  if (shownRevision && !document.hidden && !isActing && !running.has("status") && !running.has("view")) check();
}
addEventListener("focus", watchDisk);
setInterval(watchDisk, DISK_INTERVAL);
// A reload stays with this game, even if another tab has chosen another since.
const address = new URL(location);
address.searchParams.set("pack", document.body.dataset.pack);
history.replaceState(null, "", address);
resume().then(render);

// A link in a text's preview leads into the rulebook, which is not on this page.
document.addEventListener("click", (event) => event.target.closest(".preview a") && event.preventDefault());
