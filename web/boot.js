// Loads the game and hands it a `Host`. The build joins web/host/*.js and this file into one script.
/* global RELEASE, draughtsGlue, readFile, recallBlob, keepBlob, workerFactory, offlineSupport, showFatal, showLoadFailure, watchForCrashes */

const embedded = window.parent !== window;

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @returns {Host}
 */
function createHost(wasm) {
  const offline = embedded ? null : offlineSupport(wasm);
  return {
    address: location.href.replace(/[?#].*/, ""),
    embedded,
    spawnWorker: workerFactory(wasm),
    recall: recallBlob,
    keep: keepBlob,
    fail: showFatal,
    async asset(name) {
      if (!Object.hasOwn(RELEASE.data, name)) throw new Error(`This release has no file named ${name}.`);
      return readFile(RELEASE.data[name], AbortSignal.timeout(60_000));
    },
    emit(type, detailJson) {
      if (type === "move") offline?.movePlayed();
      // Any site may embed the game, and the message holds nothing but the game.
      if (embedded) parent.postMessage({ source: "draughts", type, detail: JSON.parse(detailJson) }, "*");
    },
  };
}

async function download() {
  if (typeof WebAssembly !== "object") throw new Error("{{page-cause-no-wasm}}");
  const wasm = await readFile(RELEASE.wasm);
  if (typeof draughtsGlue !== "function") throw new Error("{{page-cause-no-script}}");
  const bindings = draughtsGlue();
  await bindings({ module_or_path: wasm });
  return { bindings, wasm };
}

/** @param {unknown} error */
function downloadFailed(error) {
  // A page on file:// or in a sandbox may not fetch its own files, but it may become the one-file game.
  const isolated = origin === "null" || location.protocol === "file:";
  if (isolated && !RELEASE.single) location.replace(`single.html${location.search}${location.hash}`);
  else showLoadFailure(String(error));
}

const loading = document.getElementById("loading");
loading?.classList.add("downloading");
download()
  .then(async ({ bindings, wasm }) => {
    watchForCrashes();
    await bindings.run_page(createHost(wasm));
    loading?.remove();
  }, downloadFailed)
  .catch((error) => showFatal(String(error)));
