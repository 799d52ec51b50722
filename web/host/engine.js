// Starts the engine's wasm, in a worker or on the page.
import { RELEASE, engineGlue } from "../built/release.js";
import { moduleOnDemand } from "./files.js";

const engineModule = moduleOnDemand(RELEASE.wasm.engine);
let workerAddress = "";

/** @type {import("./host.js").Host["startEngine"]} */
export async function startEngine(inWorker) {
  const { bytes, module } = await engineModule();
  return (inWorker && startInWorker(bytes)) || startOnPage(module);
}

/**
 * A classic blob worker that is posted the bytes is the one kind that starts in a sandbox and on file://.
 * @param {Uint8Array} bytes
 */
function startInWorker(bytes) {
  try {
    const script = `(${workerMain})(${engineGlue}, ${serve})`;
    workerAddress ||= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(workerAddress);
    worker.postMessage(bytes);
    return worker;
  } catch {
    return null;
  }
}

/** @param {WebAssembly.Module} module */
async function startOnPage(module) {
  const bindings = engineGlue();
  await bindings({ module_or_path: module });
  const { port1, port2 } = new MessageChannel();
  const stop = serve(bindings, port2, false);
  port1.start();
  return Object.assign(port1, {
    terminate() {
      stop();
      port1.close();
    },
  });
}

/**
 * Sent to the worker as text, so it can use nothing but its arguments. Start-up is synchronous, so
 * that no message is missed and a failure reaches the page as the Worker's `error` event.
 * @param {typeof engineGlue} glue
 * @param {typeof serve} serve
 */
function workerMain(glue, serve) {
  self.onmessage = ({ data }) => {
    const bindings = glue();
    bindings.initSync({ module: data });
    serve(bindings, self, true);
  };
}

/**
 * Answers on `port`, with the event loop free between slices. It too is sent as text.
 * @param {import("../built/release.js").EngineExports} bindings
 * @param {MessagePort | Window} port
 * @param {boolean} inWorker
 * @returns {() => void} stops the work
 */
function serve({ Runner }, port, inWorker) {
  const runner = new Runner(
    { post: (channel, bytes) => port.postMessage([channel, bytes], { transfer: [bytes.buffer] }) },
    inWorker,
  );
  let timer = 0;
  /** @param {number | undefined} delay */
  function workAfter(delay) {
    clearTimeout(timer);
    if (delay !== undefined) timer = setTimeout(() => workAfter(runner.work()), delay);
  }
  port.onmessage = (/** @type {MessageEvent} */ { data: [channel, bytes] }) => workAfter(runner.receive(channel, bytes));
  workAfter(0);
  return () => {
    port.onmessage = null;
    clearTimeout(timer);
  };
}
