// The verifier, in a worker that is replaced whenever it fails, is stopped, or has grown large.

const byId = (id) => document.getElementById(id);

function bytesOf(base64) {
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

let compiled;

async function compile() {
  const program = new Blob([bytesOf(byId("program").textContent)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return {
    program: await WebAssembly.compile(await new Response(program).arrayBuffer()),
    script: URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" })),
  };
}

class Verifier {
  // ask calls a function of worker/main.go, one at a time. If there is no answer, it throws the reason.
  ask(name, ...args) {
    return new Promise((resolve, reject) => {
      const fail = (this.fail = (reason) => {
        if (this.fail !== fail) return;
        this.fail = undefined;
        this.end();
        reject(new Error(reason));
      });
      (compiled ??= compile()).then(({ program, script }) => {
        if (this.fail !== fail) return;
        if (!this.worker) (this.worker = new Worker(script)).postMessage(program);
        this.worker.onerror = (event) => fail(`the verifier crashed: ${event.message ?? "it could not start"}`);
        this.worker.onmessage = ({ data }) => {
          if ("failure" in data) return fail(`the verifier crashed: ${data.failure}`);
          this.fail = undefined;
          this.bytes = data.bytes;
          resolve(data.answer);
        };
        this.worker.postMessage({ name, args });
      }).catch((error) => fail(`this browser cannot run the verifier: ${error.message}`));
    });
  }

  stop() {
    this.fail?.("the check was stopped");
  }

  // tidy gives memory back, which WebAssembly does only by ending.
  tidy() {
    if (this.bytes > 256 * 2 ** 20) this.end();
  }

  end() {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = this.bytes = undefined;
  }
}
