// What the service worker has stored.
import { until } from "./processes.js";

/** With these headers only the service worker can stand in for the network. */
export const NO_STORE = { "cache-control": "no-store" };

/** Those of `names` that are stored. */
export function stored(page, names) {
  return page.evaluate(async (names) => {
    const found = await Promise.all(names.map((name) => caches.match(name)));
    return names.filter((_, index) => found[index]);
  }, names);
}

export async function untilStored(page, names) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await until(`${names} are stored`, async () => (await stored(page, names)).length === names.length);
}
