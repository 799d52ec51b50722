/* global RELEASE */
/* exported offlineSupport */

// The background download leaves the line to the opening move, but does not wait for it for ever.
const FIRST_MOVE_WAIT_MS = 5000;

/**
 * Installs the service worker. Where there can be none, the game simply needs the network.
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
function offlineSupport(wasm) {
  if (RELEASE.single) return null;
  let playing = false;
  let started = false;
  const installed = installServiceWorker(wasm);
  const report = () =>
    installed
      .then((workers) => workers.ready)
      .then(({ active }) => active?.postMessage({ version: RELEASE.version, playing }))
      .catch(() => {});
  installed.then((workers) => workers.addEventListener("controllerchange", report)).catch(() => {});
  addEventListener("online", report);
  report();
  return {
    async gameStarted() {
      if (started) return;
      started = true;
      await firstMove();
      playing = true;
      report();
    },
  };
}

/** @param {Uint8Array<ArrayBuffer>} wasm */
async function installServiceWorker(wasm) {
  const workers = navigator.serviceWorker;
  // Hand over the largest file, so that installing does not download it a second time.
  const cache = await caches.open(`draughts ${new URL(".", location.href).pathname} ${RELEASE.version}`);
  if (!(await cache.match(RELEASE.wasm))) {
    await cache.put(RELEASE.wasm, new Response(wasm, { headers: { "content-type": "application/wasm" } }));
  }
  const registration = await workers.register("sw.js");
  // The page comes fresh from the network, so it may be newer than the registered worker.
  if (registration.active) registration.update().catch(() => {});
  return workers;
}

/** @returns {Promise<void>} */
async function firstMove() {
  // The starting position is written in the same task that announces the start.
  await new Promise((resolve) => setTimeout(resolve));
  const game = document.getElementById("game") ?? document.body;
  const start = game.dataset.fen;
  return new Promise((resolve) => {
    const done = () => {
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(() => game.dataset.fen !== start && done());
    observer.observe(game, { attributeFilter: ["data-fen"] });
    setTimeout(done, FIRST_MOVE_WAIT_MS);
  });
}
