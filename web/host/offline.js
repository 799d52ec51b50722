/* global RELEASE */
/* exported offlineSupport */

// Installing may download the scripts again, so it waits for the first move or for a lull.
const INSTALL_DELAY_MS = 3000;
// Long enough for an opening move to land, so that installing costs it no frames.
const LANDING_MS = 400;

/**
 * Installs the service worker. Where there can be none, the game simply needs the network.
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
function offlineSupport(wasm) {
  if (RELEASE.single) return null;
  let playing = false;
  let installNow = () => {};
  const installed = new Promise((resolve) => {
    installNow = () => resolve(wasm);
    setTimeout(installNow, INSTALL_DELAY_MS);
  }).then(installServiceWorker);
  const report = () =>
    installed
      .then((workers) => workers.ready)
      .then(({ active }) => active?.postMessage({ version: RELEASE.version, playing }))
      .catch(() => {});
  installed.then((workers) => workers.addEventListener("controllerchange", report)).catch(() => {});
  addEventListener("online", report);
  report();
  return {
    /** The rest of the release is stored only now, so that it cannot delay the first move. */
    movePlayed() {
      if (playing) return;
      playing = true;
      setTimeout(() => {
        installNow();
        report();
      }, LANDING_MS);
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
