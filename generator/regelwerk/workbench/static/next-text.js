// Ctrl+Enter confirms a translation and goes to the next open text, on whichever page that is.
const byId = (id) => document.getElementById(id);
const shown = (field, state) => field.closest(".pair").querySelector(`[data-state="${state}"]:not([hidden])`);
const isFaulty = (field) => field.getAttribute("aria-invalid") === "true";
const isOpen = (field) => !shown(field, "done") || isFaulty(field);

document.addEventListener("keydown", (event) => {
  const isKey = event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing;
  const field = event.target;
  if (!isKey || !field.matches(".pair .translation textarea")) return;
  event.preventDefault();
  if (event.repeat) return; // or a held key would confirm texts that nobody has read
  if (shown(field, "review") && field.value.trim()) field.parentNode.querySelector("button[data-state]").click();
  const fields = [...document.querySelectorAll(".pair .translation textarea")];
  const later = fields.slice(fields.indexOf(field) + 1).find(isOpen);
  const earlier = fields.slice(0, fields.indexOf(field)).find(isOpen);
  if (!later && byId("open-page")) {
    field.blur(); // what is typed before the next page is there is not meant for this text
    byId("open-page").click();
  } else if (later ?? earlier) {
    goTo(later ?? earlier);
  } else {
    byId("message").replaceChildren(byId("none-open").content.cloneNode(true));
  }
});

function goTo(field) {
  field.focus({ preventScroll: true });
  field.setSelectionRange(field.value.length, field.value.length);
  field.scrollIntoView({ block: "center" });
}
