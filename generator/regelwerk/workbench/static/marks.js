// A chart is one stop of the Tab key, and the arrow keys lead from mark to mark.
document.addEventListener("keydown", (event) => {
  const chart = event.target.closest(".mark")?.closest("[data-columns]");
  if (!chart || event.altKey || event.ctrlKey || event.metaKey) return;
  const marks = [...chart.querySelectorAll(".mark")];
  const [at, columns] = [marks.indexOf(event.target), Number(chart.dataset.columns)];
  const targets = { ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: at - columns, ArrowDown: at + columns, Home: 0, End: marks.length - 1 };
  if (!(event.key in targets)) return;
  event.preventDefault();
  marks[targets[event.key]]?.focus();
});

document.addEventListener("focusin", ({ target }) => {
  const marks = target.closest(".mark")?.closest("[data-columns]").querySelectorAll(".mark");
  for (const mark of marks ?? []) mark.tabIndex = mark === target ? 0 : -1;
});
