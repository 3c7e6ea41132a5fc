// Puts fresh HTML in place without disturbing the person who is working in it.
const byId = (id) => document.getElementById(id);

export function replaceView(fresh) {
  const view = byId("view");
  const { id, selectionStart, selectionEnd, selectionDirection } = document.activeElement;
  const scrolled = [...view.querySelectorAll("[id]")].filter((each) => each.scrollLeft || each.scrollTop);
  const positions = scrolled.map((each) => [each.id, each.scrollLeft, each.scrollTop]);
  // What is typed into a form is in neither the draft nor the address.
  for (const input of view.querySelectorAll("form :is(input, select)[id]")) {
    Object.assign(fresh.getElementById(input.id) ?? {}, { value: input.value, checked: input.checked });
  }
  for (const part of view.querySelectorAll("[data-load][id]")) {
    fresh.getElementById(part.id)?.style.setProperty("min-height", `${part.offsetHeight}px`);
  }
  if (!replaceAroundList(view, fresh)) view.replaceChildren(fresh);
  for (const [name, left, top] of positions) byId(name)?.scrollTo(left, top);
  byId(id)?.focus({ preventScroll: true });
  if (typeof selectionStart === "number") {
    byId(id)?.setSelectionRange?.(selectionStart, selectionEnd, selectionDirection);
  }
}

// A list that is being chosen from stays itself: it knows the letters typed so far, and may be open.
function replaceAroundList(view, fresh) {
  const list = document.activeElement;
  const twin = list.matches("#view select[id]") && fresh.getElementById(list.id);
  if (!twin || twin.textContent !== list.textContent || twin.dataset.edits !== list.dataset.edits) return false;
  const [kept, rendered] = [lineOf(list, view), lineOf(twin, fresh)];
  if (`${kept.map((each) => each.tagName)}` !== `${rendered.map((each) => each.tagName)}`) return false;
  if (list.value !== twin.value) list.value = twin.value;
  kept.forEach((element, depth) => {
    const other = rendered[depth];
    for (const name of element.getAttributeNames()) if (!other.hasAttribute(name)) element.removeAttribute(name);
    for (const { name, value } of other.attributes) element.setAttribute(name, value);
    for (const sibling of [...element.parentNode.childNodes]) if (sibling !== element) sibling.remove();
    const siblings = [...other.parentNode.childNodes];
    element.before(...siblings.slice(0, siblings.indexOf(other)));
    element.after(...siblings.slice(siblings.indexOf(other) + 1));
  });
  return true;
}

function lineOf(element, root) {
  return element === root ? [] : [element, ...lineOf(element.parentNode, root)];
}
