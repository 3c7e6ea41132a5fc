// The page's head: the switch between the base game and its house rules, and the failing examples.
import { tab } from "./outbox.js";

const [menu, count] = ["variant", "failing"].map((id) => document.getElementById(id));
const { pack } = document.body.dataset;
const language = document.documentElement.lang;
const BASE_GAME = "~";
let shownRevision = null;

// Each has its own drafts, so it is a page of its own.
function open(suffix, hash) {
  location.assign(`?${new URLSearchParams({ pack: pack.split("~")[0] + suffix, lang: language })}${hash}`);
}

export async function showOverview(revision) {
  const nav = document.querySelector(".top nav");
  const current = nav.querySelector("[aria-current='page']");
  if (current) nav.scrollLeft = current.offsetLeft - (nav.clientWidth - current.offsetWidth) / 2;
  if (revision === shownRevision) return;
  shownRevision = revision;
  const asked = fetch(`${pack}/overview?${new URLSearchParams({ tab, lang: language })}`, { method: "POST" });
  const overview = await asked.then((response) => response.json()).catch(() => (shownRevision = null));
  if (!overview?.options || revision !== shownRevision) return;
  if (overview.is_gone) return open(BASE_GAME, "#view=house-rules");
  menu.innerHTML = overview.options;
  menu.hidden = menu.length < 2;
  menu.classList.toggle("edited", menu.value !== BASE_GAME);
  Object.assign(count, { hidden: !overview.failing, textContent: overview.failing_text });
}

menu.addEventListener("change", () => open(menu.value, location.hash));

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-variant]");
  if (!link || link.dataset.variant === menu.value) return;
  event.preventDefault();
  open(link.dataset.variant, link.hash);
});
