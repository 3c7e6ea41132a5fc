// Where this tab was in each view, so that it can go on there. It outlasts a reload.
const key = `regelwerk-places-${document.body.dataset.identity}`;
const places = JSON.parse(sessionStorage.getItem(key) ?? "{}");
const view = document.getElementById("view");

function keep(name, place) {
  places[name] = place;
  sessionStorage.setItem(key, JSON.stringify(places));
}

// A name is that of a view, or of one of several forms that a view has.
export function rememberPlace(name, choices) {
  keep(name, { choices: `${choices}`, top: scrollY, height: view.offsetHeight });
}

export function choicesAt(name, otherwise) {
  return new URLSearchParams(places[name]?.choices ?? otherwise);
}

export function returnTo(name, choices) {
  const place = places[name]?.choices === `${choices}` ? places[name] : { top: 0, height: 0 };
  view.style.minHeight = `${place.height}px`; // its late parts are still missing
  scrollTo(0, place.top);
}

export function releaseHeight() {
  view.style.minHeight = "";
}

// What was opened or closed by hand stays so, whatever the server renders.
function nameOfFold(details) {
  const part = details.closest("[data-load]");
  return details.id || (part && `${part.dataset.load}:${[...part.querySelectorAll("details")].indexOf(details)}`);
}

document.addEventListener("click", ({ target }) => {
  const details = target.closest("summary")?.parentElement;
  if (details && nameOfFold(details)) keep(`fold:${nameOfFold(details)}`, !details.open);
});

export function restoreFolds(within) {
  for (const details of within.querySelectorAll("details")) {
    details.open = places[`fold:${nameOfFold(details)}`] ?? details.open;
  }
}

// The book's position counts from a heading, so that it holds after an edit and in another language.
export function rememberBookPosition() {
  const parts = [...(view.querySelector("iframe")?.contentDocument?.querySelectorAll("main [id]") ?? [])];
  if (!parts.length) return;
  const part = parts.findLast((each) => each.getBoundingClientRect().top <= 20) ?? parts[0];
  const isAtTop = !part.ownerDocument.defaultView.scrollY;
  keep("position:book", isAtTop ? null : { id: part.id, top: part.getBoundingClientRect().top });
}

document.addEventListener("click", ({ target }) => {
  const id = target.closest("a")?.dataset.section;
  if (id) keep("position:book", { id, top: 0 });
});

export function restoreBookPosition({ contentDocument, contentWindow }) {
  const position = places["position:book"];
  const part = position && contentDocument?.getElementById(position.id);
  if (part) contentWindow.scrollBy(0, part.getBoundingClientRect().top - position.top);
}
