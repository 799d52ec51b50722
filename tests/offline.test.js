import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { newPage, newSite, openGame } from "./support/browser.js";
import { fromMenu } from "./support/controls.js";
import { assertOpensFile } from "./support/download.js";
import { assertHardPlaysInWorker, QUICK_HARD, watchWorkers } from "./support/embedding.js";
import { button, playTurn, waitForState } from "./support/game.js";
import { NO_STORE, stored, untilStored } from "./support/offline.js";
import { DIST } from "./support/paths.js";
import { until } from "./support/processes.js";
import { addressOf, dataOf, nextRelease, wasmOf } from "./support/releases.js";

const filesOf = (root) => [...dataOf(root), ...wasmOf(root)];

async function assertCanFetchData(page, root) {
  for (const name of filesOf(root)) {
    const size = await page.evaluate(async (name) => (await (await fetch(name)).blob()).size, name);
    assert.equal(size, readFileSync(join(root, name)).length, name);
  }
}

test("the site can be installed as a web app", async (t) => {
  const { page, site } = await openGame(t);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons, start_url, display } = JSON.parse(data);
  assert.equal(display, "standalone");
  assert.ok((await fetch(site.url + start_url)).ok);
  assert.deepEqual(new Set(icons.map(({ sizes }) => sizes)), new Set(["192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const png = readFileSync(join(DIST, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes, src);
  }
});

test("a visit to the start screen is enough to play offline", async (t) => {
  const site = await newSite(t, { headers: NO_STORE });
  const page = await newPage(t);
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.down = true;
  await page.goto(`${site.url}index.html`);
  await button(page, "Play").click();
  await playTurn(page);
});

test("after a visit to the start screen, Puzzles, Hard and opening a file work offline", async (t) => {
  const site = await newSite(t, { headers: NO_STORE });
  const page = await newPage(t);
  await watchWorkers(page);
  await page.goto(site.url);
  await untilStored(page, filesOf(DIST));
  site.down = true;

  await page.reload();
  await fromMenu(page, "Puzzles");
  await page.getByRole("button", { name: "Today’s puzzle 1" }).click();
  await waitForState(page, "human");
  await page.goto(site.url + QUICK_HARD);
  await assertHardPlaysInWorker(page);
  await assertOpensFile(page);
});

test("where the browser asks to save data, only what has been used is stored", async (t) => {
  const site = await newSite(t, { headers: NO_STORE });
  const page = await newPage(t);
  await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
  await watchWorkers(page);
  await page.goto(site.url + QUICK_HARD);
  await playTurn(page);
  const used = ["data/engine-english", "engine", "game"].map((stem) => addressOf(DIST, stem));
  await untilStored(page, used);
  site.down = true;
  await page.reload();
  await assertHardPlaysInWorker(page);
  assert.deepEqual(await stored(page, filesOf(DIST)), used);
});

test("a file over 500 KB is stored only once it has been used, and then by the next release too", async (t) => {
  const [first, second] = await Promise.all([1, 2].map((byte) => nextRelease(t, { "big.bin": Buffer.alloc(500_001, byte) })));
  const big = addressOf(first, "data/big");
  const site = await newSite(t, { root: first, headers: NO_STORE });
  const page = await newPage(t);
  await page.goto(site.url);
  await untilStored(page, filesOf(first).filter((name) => name !== big));
  assert.deepEqual(site.requests.filter(({ path }) => path.endsWith(big)), []);
  await page.evaluate(async (name) => (await fetch(name)).blob(), big);
  await untilStored(page, [big]);
  site.root = second;
  await page.reload();
  await untilStored(page, [addressOf(second, "data/big")]);
});

test("once a game has begun, everything works offline, the other game's Hard included", async (t) => {
  const site = await newSite(t, { headers: NO_STORE });
  const page = await newPage(t);
  await watchWorkers(page);
  await page.goto(`${site.url}?opponent=easy`);
  const { fen } = await playTurn(page);
  await untilStored(page, filesOf(DIST));
  site.down = true;

  await page.reload();
  assert.equal((await waitForState(page, "human")).fen, fen);
  await assertCanFetchData(page, DIST);
  await page.goto(site.url + QUICK_HARD.replace("english", "international"));
  await assertHardPlaysInWorker(page, "international");
});

test("a new release takes over without interrupting a game", async (t) => {
  const next = await nextRelease(t);
  assert.deepEqual(wasmOf(next).filter((name) => wasmOf(DIST).includes(name)), []);
  assert.notDeepEqual(dataOf(next), dataOf(DIST));
  const site = await newSite(t, { headers: NO_STORE });
  const old = await newPage(t);
  const releaseOf = (page) => page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--release"));
  await watchWorkers(old);
  await old.goto(site.url + QUICK_HARD);
  await playTurn(old);
  await untilStored(old, filesOf(DIST));
  await old.evaluate(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.replaced = true)));

  // The server now has none of the old files.
  site.root = next;
  const fresh = await old.context().newPage();
  const asked = [];
  fresh.on("request", (request) => asked.push(request.url().replace(site.url, "")));
  await fresh.goto(`${site.url}${QUICK_HARD}&slot=other`);
  assert.equal(await releaseOf(fresh), "next");
  await playTurn(fresh);
  const hashed = asked.filter((name) => /^data\/|\.wasm$/.test(name));
  assert.ok(hashed.includes(addressOf(next, "game")) && hashed.includes(addressOf(next, "engine")));
  assert.deepEqual(hashed.filter((name) => !filesOf(next).includes(name)), []);

  await old.bringToFront();
  await old.waitForFunction(() => window.replaced);
  assert.equal(await releaseOf(old), "");
  await assertCanFetchData(old, DIST);
  await assertHardPlaysInWorker(old);
  const { fen } = await waitForState(old, "human");

  await fresh.close();
  site.down = true;
  await old.reload();
  assert.equal(await releaseOf(old), "next");
  assert.equal((await waitForState(old, "human")).fen, fen);
  await assertCanFetchData(old, next);
  await until("the old release is dropped", () => old.evaluate(async () => (await caches.keys()).length === 1));
});
