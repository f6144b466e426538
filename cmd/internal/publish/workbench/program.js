// Loading cramcert, and running its commands, each in a worker of its own.

// Go's runtime has 8 KiB for a command line.
const longestCommand = 7000;

const workerAddress = URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" }));
let compiled, onLoading = () => {};

// load compiles the program once. After a failure it tries again.
function load() {
  compiled ??= (location.protocol === "file:" ? readScript() : download()).then(async (blob) => {
    const [first] = new Uint8Array(await blob.slice(0, 1).arrayBuffer());
    const stream = first === 0x1f ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob.stream(); // some hosts have it unpacked on the way
    return WebAssembly.compile(await new Response(stream).arrayBuffer());
  }).catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

async function download() {
  const response = await fetch(`cramcert.wasm.gz?${data.version}`);
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  const parts = [], reader = response.body.getReader();
  for (let got = 0, part; !(part = await reader.read()).done; parts.push(part.value)) {
    got += part.value.length;
    onLoading(`loading cramcert, ${Math.min(100, Math.round(100 * got / data.size))}% of ${Math.round(data.size / 1e6)} MB`);
  }
  return new Blob(parts);
}

async function readScript() {
  await new Promise((onload, fail) => document.head.append(
    Object.assign(make("script", { src: "cramcert.wasm.js" }), { onload, onerror: () => fail(new Error("cramcert.wasm.js is not beside this page")) })));
  const text = atob(globalThis.cramcertModule), bytes = new Uint8Array(text.length);
  delete globalThis.cramcertModule;
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Blob([bytes]);
}

const limitFlags = ({ seconds, mebibytes }) => ["--timeout", `${seconds}s`, "--memory", `${mebibytes}MiB`];

// run returns what a command printed, with its code and files, or with the failure that ended it.
// The program keeps to its limits itself. If it is well past one, or the signal is aborted, its worker is ended.
async function run(args, { limits, signal, files = [], onStatus = () => {} }) {
  const result = { out: "", err: "", files: [] };
  let worker, timer;
  const end = await new Promise((resolve) => {
    if (signal.aborted) return resolve({ failure: "stopped" });
    signal.addEventListener("abort", () => resolve({ failure: "stopped" }));
    if (new Blob(args).size + 16 * args.length > longestCommand) return resolve({ code: 2, err: "the question is too long for this page; give it to the program itself" });
    onLoading = onStatus;
    load().then((module) => {
      if (signal.aborted) return;
      onStatus("working");
      worker = new Worker(workerAddress);
      worker.onerror = (event) => resolve({ failure: `the browser ended the program: ${event.message}` });
      worker.onmessage = ({ data: message }) => {
        result.out += message.out ?? "";
        result.err += message.err ?? "";
        if (message.status) onStatus(message.status);
        if ("code" in message || "failure" in message) resolve(message);
      };
      timer = setTimeout(() => resolve({ failure: "the time limit was reached" }), 1200 * limits.seconds + 10_000);
      worker.postMessage({ module, args, files, mostBytes: (1.5 * limits.mebibytes + 64) * 2 ** 20 });
    }).catch((error) => resolve({ failure: `cramcert could not be loaded: ${error.message}` }));
  });
  clearTimeout(timer);
  worker?.terminate();
  const crash = /^(panic|fatal error): .*/m.exec(result.err);
  return crash ? { ...result, err: "", failure: `cramcert crashed: ${crash[0]}` } : { ...result, ...end };
}

// complaints returns the lines that a command had for its user.
const complaints = (result) => result.err.split("\n").filter(Boolean).map((line) => line.replace(/^cramcert: /, ""));

// typed writes the words of a command as a POSIX shell takes it.
const typed = (args) => ["cramcert", ...args].map((word) => (/^[\w.,:/+=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
