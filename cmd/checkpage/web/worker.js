
// The worker. Its first message is the compiled verifier, and each later one is a request, which it answers once.

let started;

async function start(program) {
  const go = new Go(), instance = await WebAssembly.instantiate(program, go.importObject);
  let complaint = "";
  fs.writeSync = (_, bytes) => {
    complaint = (complaint + new TextDecoder().decode(bytes)).slice(0, 2000);
    return bytes.length;
  };
  go.exit = () => {
    throw new Error(complaint.match(/^(?:fatal error|panic): (.*)/m)?.[1] ?? "it ended");
  };
  go.run(instance);
  return instance.exports.mem;
}

onmessage = async ({ data }) => {
  if (!started) {
    started = start(data);
    return;
  }
  try {
    const memory = await started;
    postMessage({ answer: cramverify[data.name](...data.args), bytes: memory.buffer.byteLength });
  } catch (error) {
    postMessage({ failure: String(error?.message ?? error) });
  }
};
