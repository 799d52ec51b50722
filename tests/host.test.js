// What boot.js gives the game, seen by a stand-in for the game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { newPage, newSite } from "./support/browser.js";
import { DIST, ROOT } from "./support/paths.js";
import { addressOf } from "./support/releases.js";

/** The head of each function that holds one of wasm-bindgen's scripts, as the build has shortened it. */
const GLUE = /function [\w$]+\([\w$]*\){(?=return ?\(function\([\w$]+\){[^{}]*typeof document)/g;

function standInGlue() {
  return Object.assign(async () => {}, {
    run_page: (host) => void (window.host = host),
    initSync() {
      throw new Error("no memory");
    },
  });
}

async function openHost(t) {
  const boot = addressOf(DIST, "boot");
  // The decoder's, which comes after the game's and the engine's, stays real.
  let toReplace = 2;
  const script = readFileSync(join(DIST, boot), "utf8").replace(GLUE, (head) =>
    toReplace-- > 0 ? `${head} return (${standInGlue})();` : head,
  );
  assert.equal(toReplace, -1, "GLUE must find three scripts: the game's, the engine's and the decoder's");
  const intercept = (path, response) =>
    path.endsWith(boot) && response.writeHead(200, { "content-type": "text/javascript" }).end(script);
  const site = await newSite(t, { intercept });
  const page = await newPage(t, { serviceWorkers: "block" });
  await page.goto(`${site.url}?seed=1#game`);
  await page.waitForFunction(() => window.host);
  return { page, site };
}

test("the address has no query or fragment", async (t) => {
  const { page, site } = await openHost(t);
  assert.equal(await page.evaluate(() => window.host.address), site.url);
});

test("an asset is read by its plain name, and an unknown name is refused", async (t) => {
  const { page } = await openHost(t);
  const read = (name) => page.evaluate(async (name) => new TextDecoder().decode(await window.host.asset(name)), name);
  assert.equal(await read("lessons-english.txt"), readFileSync(join(ROOT, "web/data/lessons-english.txt"), "utf8"));
  await assert.rejects(read("toString"), /no file named toString/);
});

test("kept bytes are copied at once and outlast a reload", async (t) => {
  const { page } = await openHost(t);
  await page.evaluate(async () => {
    const memory = new Uint8Array(15_000_010).fill(7);
    window.host.keep("table", memory.subarray(10));
    memory.fill(0);
    await window.host.recall("table");
  });
  await page.reload();
  await page.waitForFunction(() => window.host);
  const found = await page.evaluate(async () => {
    const bytes = await window.host.recall("table");
    return [bytes.length, bytes.every((byte) => byte === 7), await window.host.recall("other")];
  });
  assert.deepEqual(found, [15_000_000, true, null]);
});

test("storage that is blocked or silent only means that nothing is kept", async (t) => {
  const { page } = await openHost(t);
  const found = await page.evaluate(async () => {
    const recalled = [];
    for (const open of [() => JSON.parse("blocked"), () => ({})]) {
      indexedDB.open = open;
      window.host.keep("table", new Uint8Array(1));
      recalled.push(await window.host.recall("table"));
    }
    return recalled;
  });
  assert.deepEqual(found, [null, null]);
});

test("a worker that cannot start fires its error event", async (t) => {
  const { page } = await openHost(t);
  const message = await page.evaluate(async () => {
    const worker = await window.host.startEngine(true);
    const event = await new Promise((resolve) => (worker.onerror = resolve));
    event.preventDefault();
    return event.message;
  });
  assert.match(message, /no memory/);
});

test("an engine or a decoder that is missing or damaged is refused, and fetched again when next wanted", async (t) => {
  const { page, site } = await openHost(t);
  const tryBoth = () =>
    page.evaluate(async () => {
      const results = await Promise.allSettled([window.host.startEngine(true), window.host.decode(new Uint8Array([0x31]))]);
      results[0].value?.terminate();
      return results.map(({ status }) => status);
    });
  for (const status of [404, 200]) {
    site.intercept = (path, response) => path.endsWith(".wasm") && response.writeHead(status).end("\0asm");
    assert.deepEqual(await tryBoth(), ["rejected", "rejected"]);
  }
  site.intercept = null;
  assert.deepEqual(await tryBoth(), ["fulfilled", "fulfilled"]);
});

test("a failure shows its first cause as text, even over an open dialog", async (t) => {
  const { page } = await openHost(t);
  await page.evaluate(() => {
    document.body.appendChild(document.createElement("dialog")).showModal();
    window.host.fail("<b>first</b>");
    window.host.fail("second");
  });
  assert.match(await page.getByRole("alert").innerText(), /The game has stopped[^]*<b>first<\/b>$/);
  await page.getByRole("button", { name: "Reload" }).click();
  await page.locator("#fatal").waitFor({ state: "hidden" });
});
