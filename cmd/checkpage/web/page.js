// The list of files, and the queue in which they are checked.

const checker = new Verifier(), opener = new Verifier();
let entries = [];
let only; // the entry that the address names, which is then shown alone
let current, since; // the entry that is being checked
let running = false;
let additions = Promise.resolve(), opening = 0, stops = 0;

const shown = () => (only ? [only] : entries);
const inState = (state, among = shown()) => among.filter((entry) => entry.state === state);
const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// summary says that all is well only if every file that is shown is verified.
function summary() {
  const total = shown().length, count = (state) => inState(state).length;
  if (opening > 0) return ["Reading the files.", ""];
  if (count("verified") === total) return [total === 1 ? "The certificate is verified." : `All ${total} certificates are verified.`, "verified"];
  if (count("waiting") === total) return [`${plural(total, "certificate")}, not checked yet.`, ""];
  const parts = [["verified"], ["rejected"], ["undecided"], ["waiting", "not checked"]].filter(([state]) => count(state) > 0).map(([state, word]) => `${count(state)} ${word ?? state}`);
  const left = count("queued") + count("checking");
  if (left > 0) parts.push(`${left} to go`);
  return [`${plural(total, "file")}: ${parts.join(", ")}.`, count("rejected") > 0 ? "rejected" : count("undecided") > 0 ? "undecided" : ""];
}

function refresh() {
  const [text, kind] = summary(), waiting = inState("waiting").length, busy = running || opening > 0;
  byId("results").hidden = entries.length === 0 && !busy;
  byId("results").dataset.busy = busy;
  setText("summary", text);
  byId("summary").className = kind;
  setText("run", busy ? "Stop" : waiting === shown().length ? "Check all" : "Check the rest");
  if (!busy && waiting === 0 && document.activeElement === byId("run")) byId("clear").focus();
  byId("run").hidden = !busy && waiting === 0;
  byId("show-all").hidden = !only || entries.length === 1;
  setText("show-all", `Show all ${entries.length}`);
  byId("clear").hidden = !byId("show-all").hidden;
  byId("working").hidden = !running;
  const asked = shown().length - waiting, left = inState("queued").length + inState("checking").length;
  if (asked > 1) Object.assign(byId("progress"), { max: asked, value: asked - left });
  else byId("progress").removeAttribute("value");
  tick();
}

function tick() {
  if (current) setText("current", `${Math.floor((performance.now() - since) / 1000)} s on ${printable(current.source.name)}`);
}

function showOnly(entry) {
  only = entry;
  byId("drop").hidden = Boolean(only);
  for (const other of entries) other.item.hidden = Boolean(only) && other !== only;
  refresh();
}

function append(sources) {
  const added = sources.map((source) => new Entry(source, (entry) => check([entry])));
  for (const entry of added) byId("entries").append(entry.item);
  entries = entries.concat(added);
  return added;
}

async function check(some) {
  for (const entry of some) if (!entry.source.fault) entry.become("queued");
  if (running) return refresh();
  running = true;
  while ((current = entries.find(({ state }) => state === "queued"))) await checkOne(current);
  running = false;
  refresh();
}

async function checkOne(entry) {
  since = performance.now();
  entry.become("checking");
  refresh();
  try {
    entry.show(await checker.ask("check", entry.source.name, entry.blob));
  } catch (error) {
    return entry.giveUp(error.message);
  }
  // This may be a file that the page names, and was too large to hold.
  if (entry.sha256) remove(({ source }) => source.sha256 === entry.sha256);
  await checker.ask("figure").then((json) => entry.showFigure(json)).catch(() => {}); // the verdict stands without one
  checker.tidy();
}

function remove(unwanted) {
  for (const entry of entries.filter(unwanted)) entry.item.remove();
  entries = entries.filter((entry) => !unwanted(entry));
}

function stop() {
  stops++;
  for (const entry of inState("queued", entries)) entry.become("waiting");
  checker.stop();
  opener.stop();
}

// addFiles checks the certificates among some files, or a promise of them, in order of their names.
function addFiles(files) {
  const before = stops;
  opening++;
  refresh();
  additions = additions.then(async () => {
    const all = (await files).sort((a, b) => (a.name < b.name ? -1 : 1));
    let sources = [];
    for (const file of all) {
      const { name, blob, chosen, fault } = file;
      if (fault || stops > before) sources.push({ name, fault: fault ?? "the reading was stopped" });
      else sources = sources.concat(await opener.ask("list", name, blob, chosen).catch((error) => ({ name, fault: error.message })));
    }
    opener.end();
    if (sources.length === 0) sources.push({ name: all[0]?.name.split("/")[0] ?? "What was given", fault: "it holds no certificate (.yaml, .yml or .gz)" });
    const added = append(sources);
    opening--;
    showOnly(undefined);
    added[0].item.scrollIntoView({ block: "nearest" });
    if (stops === before) check(added);
  });
}

// follow checks and shows the one file that the address names. It reports whether the address has a name.
function follow() {
  let name = location.hash.slice(1);
  try {
    name = decodeURIComponent(name);
  } catch {} // it is then taken as it stands
  if (name === "" || name === "trust") {
    showOnly(undefined);
    return false;
  }
  if (current?.source.name !== name) stop();
  remove(({ source }) => source.missing);
  const entry = entries.find(({ source }) => source.name === name) ?? append([{ name, missing: true, fault: "this page holds no file of that name" }])[0];
  showOnly(entry);
  if (entry.state === "waiting") check([entry]);
  return true;
}

function listen() {
  for (const id of ["files", "folder"]) {
    byId(`choose-${id}`).onclick = () => byId(id).click();
    byId(id).onchange = () => {
      addFiles(chosenFiles(byId(id)));
      byId(id).value = "";
    };
  }
  document.ondragover = document.ondragleave = document.ondrop = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    byId("drop").classList.toggle("over", event.type === "dragover");
    if (event.type === "drop") addFiles(droppedFiles(event.dataTransfer));
  };
  byId("run").onclick = () => (running || opening > 0 ? stop() : check(inState("waiting")));
  byId("show-all").onclick = () => {
    remove(({ source }) => source.missing);
    location.hash = "";
    showOnly(undefined);
    entries[0].title.focus();
  };
  byId("clear").onclick = () => {
    stop();
    remove(() => true);
    showOnly(undefined);
    byId("choose-files").focus();
  };
  byId("to-trust").onclick = (event) => {
    event.preventDefault(); // the address keeps its name
    byId("trust-title").focus();
  };
  onhashchange = follow;
  setInterval(tick, 500);
}

addEventListener("DOMContentLoaded", () => {
  listen();
  let page = { links: [], sources: [{ name: "This page", fault: "the certificates in it are damaged, or cut short" }] };
  try {
    page = held();
  } catch {} // the entry above says so
  for (const { text, href } of page.links) {
    const link = Object.assign(add(byId("masthead"), "a", "", text), { href });
    if (href === "check.html") link.setAttribute("aria-current", "page");
  }
  byId("masthead").hidden = page.links.length === 0;
  append(page.sources);
  if (!follow() && page.start) check(entries);
});
