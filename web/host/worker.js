/* global draughtsGlue */
/* exported workerFactory */

/**
 * The worker's whole script. It is sent as text, so it can use nothing but its argument.
 * Start-up is synchronous, so that a failure reaches the page as the Worker's `error` event.
 * @param {() => Bindings} glue
 */
function workerMain(glue) {
  addEventListener(
    "message",
    (event) => {
      const bindings = glue();
      bindings.initSync({ module: event.data });
      bindings.run_worker();
    },
    { once: true },
  );
}

/**
 * A classic blob worker that is posted the wasm bytes is the one kind that starts in a sandbox and
 * on file://. It needs no request, so it is always of the page's own release.
 * @param {Uint8Array} wasm
 * @returns {() => Worker}
 */
function workerFactory(wasm) {
  let address = "";
  return () => {
    address ||= URL.createObjectURL(new Blob([`(${workerMain})(${draughtsGlue})`], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.postMessage(wasm);
    return worker;
  };
}
