// The unsaved edits, by field. Each tab has its own; a new tab starts from the latest, so that
// closing the browser loses nothing.
const key = `regelwerk-draft-${document.body.dataset.identity}`;

export const draft = JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "{}");
sessionStorage.setItem(key, JSON.stringify(draft));

function keep() {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(key, JSON.stringify(draft));
}

// Another tab may have saved or discarded its own edits since.
addEventListener("pagehide", () => Object.keys(draft).length && keep());

// An edit remembers what it started from until a conflict is settled in its favour.
export function edit({ name, text, base, stored }, overrides = false) {
  if (text === stored) delete draft[name];
  else draft[name] = { text, base: overrides ? base : (draft[name]?.base ?? base) };
  keep();
}

export function forget(names) {
  for (const name of names) delete draft[name];
  if (names.length) keep();
}
