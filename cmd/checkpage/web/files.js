// Where files come from: the page itself, a chooser, or a drop.

// held reads the text after the page's code: see Page in cmd/internal/publish/kit.
function held() {
  const { start = false, links = [], files = [] } = JSON.parse(byId("held").textContent.trim() || "{}");
  const absent = "it is too large for this page to hold; drop the file here to check it";
  return {
    start,
    links: links.filter(({ href }) => /^[\w.-][\w./-]*$/.test(href)), // to the same site
    sources: files.map(({ name, data, sha256 }) => (sha256 ? { name, sha256, fault: absent } : { name, data: data ?? "" })),
  };
}

const chosenFiles = (input) => [...input.files].map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob, chosen: !blob.webkitRelativePath }));

// droppedFiles must be called during the drop, after which a browser forgets what was dropped.
async function droppedFiles(transfer) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    // Chromium lets a page that is a file read a folder only through a handle, which Firefox lacks.
    return entry?.isDirectory ? { name: entry.name, folder: item.getAsFileSystemHandle?.() ?? handleOf(entry) } : { blob: item.getAsFile() };
  });
  const found = [];
  for (const { name, folder, blob } of items) {
    if (folder) await walk(name, folder, found);
    else found.push({ name: blob.name, blob, chosen: true });
  }
  return found;
}

// handleOf gives an entry the methods of a handle that walk uses.
function handleOf(entry) {
  const call = (object, method) => new Promise((resolve, reject) => object[method](resolve, reject));
  return {
    name: entry.name,
    kind: entry.isFile ? "file" : "directory",
    getFile: () => call(entry, "file"),
    async *values() {
      for (let reader = entry.createReader(), some; (some = await call(reader, "readEntries")).length > 0; ) yield* some.map(handleOf);
    },
  };
}

async function walk(name, promised, found) {
  try {
    const handle = await promised;
    if (handle.kind === "file") found.push({ name, blob: await handle.getFile(), chosen: false });
    else for await (const inner of handle.values()) await walk(`${name}/${inner.name}`, inner, found);
  } catch {
    found.push({ name, fault: "the browser cannot read it; choose it with a button instead" });
  }
}
