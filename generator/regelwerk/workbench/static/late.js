// The parts of a view that take time to calculate. Each shows its answer to the present inputs,
// or how far that has come, and never an earlier answer.
const PROGRESS_INTERVAL = 300;
const VISIBLE_SHARE = 0.02; // below it, a moving bar says more than an empty one
const parts = () => [...document.querySelectorAll("[data-load]")];
let round = 0;

function clear(part) {
  part.style.minHeight = `${part.offsetHeight}px`; // or the page would jump at each keystroke
  part.replaceChildren(document.getElementById("waiting").content.cloneNode(true));
  part.setAttribute("aria-busy", true);
}

export function clearLateParts(changedChoice) {
  for (const part of parts()) if (part.dataset.ignores !== changedChoice) clear(part);
}

export function cancelLateParts() {
  round += 1;
}

// One after the other, since they share the server's processor.
export async function fillLateParts(answerFor) {
  const ownRound = round;
  const due = parts().filter((part) => part.getAttribute("aria-busy") !== "false");
  due.forEach(clear);
  for (const part of due) {
    const [ticket, bar] = [crypto.randomUUID(), part.querySelector("progress")];
    const timer = setInterval(() => showProgress(ticket, bar), PROGRESS_INTERVAL);
    const answer = await answerFor(part, ticket).finally(() => clearInterval(timer));
    if (!answer || round !== ownRound) return;
    part.innerHTML = answer.html ?? answer.message;
    part.style.minHeight = "";
    part.setAttribute("aria-busy", false);
  }
}

async function showProgress(ticket, bar) {
  const share = await fetch(`progress/${ticket}`).then((response) => response.json()).catch(() => null);
  if (share >= VISIBLE_SHARE) bar.value = share;
}
