import { button, tap, waitForState } from "./game.js";

export const DOWNLOAD_BUDGET = 250_000;

/** Goes from a first visit to the brink of the first move. Returns each file's gzipped size, by path. */
export async function loadedBeforeFirstMove(page, site) {
  await page.goto(site.url);
  await button(page, "Hard").click();
  await button(page, "Play").click();
  await waitForState(page, "human");
  await tap(page, 11);
  await page.evaluate(() => navigator.serviceWorker.ready);
  // A host that sends validators, as this one does not, delivers each file once.
  const file = (path) => path.replace(/\/$/, "/index.html");
  return new Map(site.requests.map(({ path, gzipped }) => [file(path), gzipped]));
}

export function total(sizes) {
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}
