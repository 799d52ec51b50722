// The service worker on a host that misbehaves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { newPage, newSite, openGame } from "./support/browser.js";
import { playTurn, waitForState } from "./support/game.js";
import { NO_STORE, stored, untilStored } from "./support/offline.js";
import { DIST } from "./support/paths.js";
import { addressOf, dataOf, nextRelease, wasmOf } from "./support/releases.js";

const firstHalf = (bytes) => bytes.subarray(0, bytes.length >> 1);

/** Has the site answer for each of `names` with what `change` makes of the file. */
function alter(site, names, change, headers) {
  site.intercept = (path, response) => {
    const name = path.slice(site.base.length);
    return names.includes(name) && response.writeHead(200, headers).end(change(readFileSync(join(site.root, name))));
  };
}

/** Has the browser look for a new release, and says how its installation ended. */
function update(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing.state;
  });
}

test("half-uploaded files are not kept, and the whole ones are, even past the browser's cache", async (t) => {
  const site = await newSite(t);
  const page = await newPage(t);
  const broken = [addressOf(DIST, "decoder"), dataOf(DIST)[0]];
  alter(site, broken, firstHalf, { "cache-control": "max-age=31536000, immutable" });
  await page.goto(site.url);
  await untilStored(page, [...dataOf(DIST), ...wasmOf(DIST)].filter((name) => !broken.includes(name)));
  const sizes = () =>
    page.evaluate((names) => Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size)), broken);
  await sizes();
  assert.deepEqual(await stored(page, broken), []);

  site.intercept = null;
  await page.reload();
  await untilStored(page, broken);
  assert.deepEqual(await sizes(), broken.map((name) => readFileSync(join(DIST, name)).length));
});

test("a half-uploaded release does not take over until it is whole", async (t) => {
  const next = await nextRelease(t);
  const site = await newSite(t, { headers: NO_STORE });
  const page = await newPage(t);
  await page.goto(`${site.url}?opponent=easy`);
  await untilStored(page, [...dataOf(DIST), ...wasmOf(DIST)]);
  site.root = next;
  const stems = ["boot", "game", "style", "data/puzzles-english", "engine"];
  for (const name of [...stems.map((stem) => addressOf(next, stem)), "index.html"]) {
    await page.evaluate(async () => Promise.all((await caches.keys()).slice(1).map((name) => caches.delete(name))));
    alter(site, [name], (bytes) => bytes.subarray(0, -30), NO_STORE);
    assert.equal(await update(page), "redundant", name);
  }
  site.intercept = null;
  assert.equal(await update(page), "activated");
  site.down = true;
  await page.reload();
  await playTurn(page);
});

test("a host that rewrites the script still gets a game that works offline", async (t) => {
  const site = await newSite(t, { headers: NO_STORE });
  const page = await newPage(t);
  const minify = (bytes) => String(bytes).replace(/^ +/gm, "");
  alter(site, [addressOf(DIST, "boot")], minify, { ...NO_STORE, "content-type": "text/javascript" });
  await page.goto(`${site.url}?opponent=easy`);
  await untilStored(page, [addressOf(DIST, "boot")]);
  site.down = true;
  await page.reload();
  await playTurn(page);
});

test("the stored game starts in place of a host's error page, or of no answer", async (t) => {
  const { page, site } = await openGame(t);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const status of [403, 404, 410, 503, null]) {
    site.intercept = (_, response) => !status || response.writeHead(status, { "content-type": "text/html" }).end("<p>Gone");
    assert.equal((await page.reload({ waitUntil: "commit" })).status(), 200, `${status}`);
    await waitForState(page, "menu");
  }
});
