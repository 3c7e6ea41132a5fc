// Starts a pack. Afterwards the same address is its workbench.
const byId = (id) => document.getElementById(id);
const lang = document.documentElement.lang;

async function start(origin, body = "") {
  byId("view").inert = true;
  document.body.classList.add("busy");
  try {
    const query = new URLSearchParams({ lang, name: byId("name").value, ...origin });
    const response = await fetch(`start?${query}`, { method: "POST", body });
    const answer = response.status === 404 ? {} : await response.json(); // another tab was first
    byId("message").innerHTML = answer.message ?? "";
    if (answer.report) byId("view").innerHTML = answer.report;
    else if (!answer.message) location.assign(`?lang=${lang}&pack=0`);
  } catch {
    byId("offline").hidden = false;
  }
  byId("view").inert = false;
  document.body.classList.remove("busy");
  byId("open")?.focus();
  scrollTo(0, 0);
}

document.addEventListener("click", ({ target }) => target.matches("button") && start({ game: target.value }));
byId("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) await start({ file: file.name }, file);
  target.value = "";
});
