// A click puts a placeholder or a term at the cursor, or a whole translation into the field.
document.addEventListener("click", ({ target, detail }) => {
  const { inserts, into, replaces } = target.closest("[data-inserts]")?.dataset ?? {};
  if (!inserts || detail > 1) return;
  const field = document.getElementById(into);
  field.focus();
  if (replaces !== undefined) field.select();
  const start = field.selectionStart;
  document.execCommand("insertText", false, inserts); // unlike setRangeText, it can be undone
  const emptyCase = /\{(# )?(?=\})/.exec(inserts);
  if (emptyCase && replaces === undefined) {
    const at = start + emptyCase.index + emptyCase[0].length;
    field.setSelectionRange(at, at);
  }
});
