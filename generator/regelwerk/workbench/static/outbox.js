// The server keeps this tab's draft. What is typed waits here until the server is known to have it.
const prefix = `regelwerk-outbox-${document.body.dataset.identity}-`;
const tabKey = `regelwerk-tab-${document.body.dataset.identity}`;

// The name is in the storage only between two loads, so that a duplicated tab gets its own.
const earlierName = sessionStorage.getItem(tabKey);
export const tab = earlierName ?? `${Date.now()}-${crypto.randomUUID().slice(0, 8)}`;
sessionStorage.removeItem(tabKey);

export let waiting = JSON.parse(localStorage.getItem(prefix + tab) ?? "[]");
let lastNumber = 0;

function keep(inputs) {
  waiting = inputs;
  if (inputs.length) localStorage.setItem(prefix + tab, JSON.stringify(inputs));
  else localStorage.removeItem(prefix + tab);
}

export function send({ name, text = "", base = "" }) {
  lastNumber = Math.max(lastNumber + 1, Date.now());
  const isRetyped = waiting.at(-1)?.name === name && /^(cell|text):/.test(name);
  keep([...waiting.slice(0, isRetyped ? -1 : undefined), { number: lastNumber, name, text, base }]);
}

export function arrived(number) {
  if (waiting.length) keep(waiting.filter((input) => input.number > number));
}

function leave(name, inputs) {
  const body = JSON.stringify({ inputs, choices: {} });
  const address = `${document.body.dataset.pack}/leave?tab=${name}`;
  return fetch(address, { method: "POST", body, keepalive: body.length < 15_000 });
}

addEventListener("pagehide", () => {
  sessionStorage.setItem(tabKey, tab);
  leave(tab, waiting).catch(() => {});
});
addEventListener("pageshow", () => sessionStorage.removeItem(tabKey));

// A new tab goes on where the last one was closed, even with what that could no longer send.
export async function resume() {
  if (earlierName) return;
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
    const inputs = JSON.parse(localStorage.getItem(key) ?? "[]");
    const response = await leave(key.slice(prefix.length), inputs).catch(() => null);
    if (response?.headers.get("X-Last-Input") >= inputs.at(-1)?.number) localStorage.removeItem(key);
  }
  send({ name: "resume" });
}
