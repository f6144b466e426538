// The worker runs one command, and posts what it prints as it goes. Its last message has the exit code and the files, or a failure.

const decoders = [, new TextDecoder(), new TextDecoder()];

function printed(fd, bytes) {
  const text = decoders[fd].decode(bytes, { stream: true });
  postMessage(fd === 1 ? { out: text } : text.startsWith("\r") ? { status: text.slice(1) } : { err: text });
  return bytes.length;
}

onmessage = async ({ data: { module, args, files, mostBytes } }) => {
  for (const [name, bytes] of files) disk.set(name, newFile(bytes));
  const go = new Go();
  go.argv = ["cramcert", ...args];
  go.env = { TMPDIR: "/" };
  go.exit = (code) => postMessage({ code, files: [...disk].map(([name, file]) => [name, file.bytes.slice(0, file.size)]) });
  const imports = go.importObject.gojs, grown = imports["runtime.resetMemoryDataView"];
  imports["runtime.resetMemoryDataView"] = (sp) => {
    grown(sp);
    if (go.mem.byteLength > mostBytes) postMessage({ failure: "the memory limit was reached" });
  };
  try {
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } catch (error) {
    postMessage({ failure: `the browser ended the program: ${error.message}` });
  }
};
