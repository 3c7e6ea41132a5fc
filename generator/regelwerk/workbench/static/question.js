// Asks before a step that would overwrite something. The focus starts on “Cancel”, so no stray key agrees.
const dialog = document.getElementById("question");

export function ask(html) {
  dialog.innerHTML = html;
  dialog.showModal();
}

dialog.addEventListener("submit", () => dialog.close());
dialog.addEventListener("click", ({ target }) => "cancels" in target.dataset && dialog.close());
