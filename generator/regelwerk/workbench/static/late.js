// The parts of a view that take time to calculate. Each shows its answer to the present inputs,
// or how far that has come, and never an earlier answer.
import { restoreFolds } from "./places.js";

const PROGRESS_INTERVAL = 300;
const VISIBLE_SHARE = 0.02; // below it, a moving bar says more than an empty one
const byId = (id) => document.getElementById(id);
const copyOf = (template) => byId(template).content.cloneNode(true);
const parts = () => [...document.querySelectorAll("[data-load]")];
const isDue = (part) => part.getAttribute("aria-busy") !== "false";
let round = 0;
let awaitedFocus = null;

function clear(part) {
  part.style.minHeight = `${part.offsetHeight}px`; // or the page would jump at each keystroke
  part.replaceChildren(copyOf("waiting"));
  if ("stoppable" in part.dataset) part.append(copyOf("stopper"));
  part.setAttribute("aria-busy", true);
}

function finish(part) {
  part.style.minHeight = "";
  part.setAttribute("aria-busy", false);
}

export function clearLateParts(changedChoice) {
  for (const part of parts()) if (!part.dataset.ignores?.split(" ").includes(changedChoice)) clear(part);
}

export function cancelLateParts() {
  round += 1;
}

// The element with this id gets the focus when it arrives, unless another has it by then.
export function focusWhenLoaded(id) {
  awaitedFocus = id;
}

// All that is unfinished keeps the answers that it has so far.
export function showStopped(pressedIn) {
  for (const part of parts().filter(isDue)) {
    part.replaceChildren(copyOf("stopped"), ...(part.querySelector(".interim")?.childNodes ?? []));
    finish(part);
  }
  pressedIn.querySelector("[data-resumes]").focus();
}

export function clearStopped(pressedIn) {
  for (const part of parts()) if (part.querySelector(".stopped")) clear(part);
  pressedIn.tabIndex = -1;
  pressedIn.focus();
}

// One after the other, since they share the server's processor.
export async function fillLateParts(answerFor) {
  const ownRound = round;
  const due = parts().filter(isDue).sort((a, b) => (a.dataset.turn ?? 0) - (b.dataset.turn ?? 0));
  due.forEach(clear);
  for (const part of due) {
    const [ticket, bar, interim] = [crypto.randomUUID(), part.querySelector("progress"), part.querySelector(".interim")];
    const timer = setInterval(() => showProgress(ticket, bar, interim), PROGRESS_INTERVAL);
    const answer = await answerFor(part, ticket).finally(() => clearInterval(timer));
    if (!answer || round !== ownRound) return;
    if (part.contains(document.activeElement)) awaitedFocus = document.activeElement.id;
    part.innerHTML = answer.html ?? answer.message;
    restoreFolds(part);
    finish(part);
    if (document.activeElement === document.body) byId(awaitedFocus)?.focus({ preventScroll: true });
  }
}

async function showProgress(ticket, bar, interim) {
  const ask = (what) => fetch(`${what}/${ticket}`).then((response) => response.json()).catch(() => null);
  const [share, html] = await Promise.all([ask("progress"), interim && ask("interim")]);
  if (share >= VISIBLE_SHARE) bar.value = share;
  // Nothing may move away under someone who is about to choose it.
  if (html && !interim.querySelector("button:hover, :focus")) interim.innerHTML = html;
}
