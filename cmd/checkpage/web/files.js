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
  const items = [...transfer.items].filter(({ kind }) => kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const found = [];
  for (const [entry, blob] of items) {
    if (entry?.isDirectory) await walk(entry, found);
    else found.push({ name: blob.name, blob, chosen: true });
  }
  return found;
}

async function walk(entry, found) {
  const name = entry.fullPath.slice(1), call = (object, method) => new Promise((resolve, reject) => object[method](resolve, reject));
  try {
    if (entry.isFile) return void found.push({ name, blob: await call(entry, "file"), chosen: false });
    for (let reader = entry.createReader(), some; (some = await call(reader, "readEntries")).length > 0; ) {
      for (const inner of some) await walk(inner, found);
    }
  } catch {
    found.push({ name, fault: "the browser cannot read it; choose it with a button instead" });
  }
}
