import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import test from "node:test";
import { promisify } from "node:util";
import { newPage, newSite, openGame } from "./support/browser.js";
import { assertHardPlaysInWorker, QUICK_HARD, watchWorkers } from "./support/embedding.js";
import { newFolder } from "./support/folders.js";
import { button, playTurn, waitForState } from "./support/game.js";
import { DIST, ROOT } from "./support/paths.js";
import { until } from "./support/processes.js";

// Only the service worker can then stand in for the network.
const NO_STORE = { "cache-control": "no-store" };

const dataOf = (root) => readdirSync(join(root, "data")).map((name) => `data/${name}`);
const wasmOf = (root) => readdirSync(root).find((name) => name.endsWith(".wasm"));

function untilStored(page, root) {
  const isStored = async (names) => (await Promise.all(names.map((name) => caches.match(name)))).every(Boolean);
  return until("the data is stored", () => page.evaluate(isStored, dataOf(root)));
}

async function assertCanFetchData(page, root) {
  for (const name of dataOf(root)) {
    const size = await page.evaluate(async (name) => (await (await fetch(name)).blob()).size, name);
    assert.equal(size, readFileSync(join(root, name)).length, name);
  }
}

/** Builds a real second release, with other wasm, other styles and other data. */
async function buildNextRelease(t) {
  const source = newFolder(t);
  for (const name of ["web", "style.css", "crates/app/words"]) {
    cpSync(join(ROOT, name), join(source, name), { recursive: true });
  }
  const html = readFileSync(join(ROOT, "index.html"), "utf8")
    .replace('href="crates/web/Cargo.toml"', `href="${relative(source, ROOT)}/crates/web/Cargo.toml"`)
    .replace(/data-wasm-opt="\w"/, 'data-wasm-opt="0"');
  writeFileSync(join(source, "index.html"), html);
  appendFileSync(join(source, "style.css"), "html { --release: next; }");
  for (const name of readdirSync(join(source, "web/data")).filter((name) => name.endsWith(".txt"))) {
    appendFileSync(join(source, "web/data", name), "\n");
  }
  const dist = join(source, "dist");
  const args = ["build", "--release", "--skip-version-check", "--dist", dist, join(source, "index.html")];
  await promisify(execFile)("trunk", args, { cwd: ROOT, env: { ...process.env, NO_COLOR: "true" } });
  assert.notEqual(wasmOf(dist), wasmOf(DIST));
  assert.notDeepEqual(dataOf(dist), dataOf(DIST));
  return dist;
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

test("once a game has begun, everything works offline, the other game's Hard included", async (t) => {
  const site = await newSite(t, { headers: NO_STORE });
  const page = await newPage(t);
  await watchWorkers(page);
  await page.goto(`${site.url}?opponent=easy`);
  const { fen } = await playTurn(page);
  await untilStored(page, DIST);
  site.down = true;

  await page.reload();
  assert.equal((await waitForState(page, "human")).fen, fen);
  await assertCanFetchData(page, DIST);
  await page.goto(site.url + QUICK_HARD.replace("english", "international"));
  await assertHardPlaysInWorker(page, "international");
});

test("a network that never answers does not keep the stored game from starting", async (t) => {
  const { page, site } = await openGame(t);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.intercept = () => true;
  await page.reload({ waitUntil: "commit" });
  await waitForState(page, "menu");
});

test("a new release takes over without interrupting a game", async (t) => {
  const next = await buildNextRelease(t);
  const site = await newSite(t, { headers: NO_STORE });
  const old = await newPage(t);
  const releaseOf = (page) => page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--release"));
  await watchWorkers(old);
  await old.goto(site.url + QUICK_HARD);
  await playTurn(old);
  await untilStored(old, DIST);
  await old.evaluate(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.replaced = true)));

  // The server now has none of the old files.
  site.root = next;
  const fresh = await old.context().newPage();
  const asked = [];
  fresh.on("request", (request) => asked.push(request.url().replace(site.url, "")));
  await fresh.goto(`${site.url}${QUICK_HARD}&slot=other`);
  assert.equal(await releaseOf(fresh), "next");
  await playTurn(fresh);
  const hashed = asked.filter((name) => /^(data\/|game-)/.test(name));
  assert.ok(hashed.includes(wasmOf(next)));
  assert.deepEqual(hashed.filter((name) => name !== wasmOf(next) && !dataOf(next).includes(name)), []);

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
