// Puts fresh HTML in place without disturbing the person who is working in it.
const byId = (id) => document.getElementById(id);

export function replaceView(fresh) {
  const view = byId("view");
  const { id, selectionStart, selectionEnd, selectionDirection } = document.activeElement;
  const scrolled = [...view.querySelectorAll("[id]")].filter((each) => each.scrollLeft || each.scrollTop);
  const positions = scrolled.map((each) => [each.id, each.scrollLeft, each.scrollTop]);
  for (const details of view.querySelectorAll("details[id][open]")) {
    fresh.getElementById(details.id)?.setAttribute("open", "");
  }
  // What is typed into a form is in neither the draft nor the address.
  for (const input of view.querySelectorAll("form input[id]")) {
    Object.assign(fresh.getElementById(input.id) ?? {}, { value: input.value, checked: input.checked });
  }
  for (const part of view.querySelectorAll("[data-load][id]")) {
    fresh.getElementById(part.id)?.style.setProperty("min-height", `${part.offsetHeight}px`);
  }
  view.replaceChildren(fresh);
  for (const [name, left, top] of positions) byId(name)?.scrollTo(left, top);
  byId(id)?.focus({ preventScroll: true });
  if (typeof selectionStart === "number") {
    byId(id)?.setSelectionRange?.(selectionStart, selectionEnd, selectionDirection);
  }
}
