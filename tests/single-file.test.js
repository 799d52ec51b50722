import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { newPage, newSite } from "./support/browser.js";
import { assertOpensFile } from "./support/download.js";
import {
  assertHardPlaysInWorker,
  documentedPolicy,
  gameIn,
  hostPage,
  QUICK_HARD,
  watchWorkers,
} from "./support/embedding.js";
import { newFolder } from "./support/folders.js";
import { playTurn } from "./support/game.js";
import { DIST, ROOT } from "./support/paths.js";

const sandboxed = (address) =>
  hostPage(`<iframe sandbox="allow-scripts" src="${address}" width="900" height="640"></iframe>`);

test("single.html holds every data file", () => {
  const html = readFileSync(join(DIST, "single.html"), "utf8");
  const names = readdirSync(join(ROOT, "web/data"));
  assert.ok(names.length > 0);
  for (const name of names) assert.ok(html.includes(readFileSync(join(ROOT, "web/data", name), "base64")), name);
});

for (const variant of ["english", "international"]) {
  test(`single.html alone plays ${variant} from file://, with Hard in its worker, and opens a file`, async (t) => {
    const file = join(newFolder(t), "any name.html");
    copyFileSync(join(DIST, "single.html"), file);
    const page = await newPage(t, { offline: true });
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await watchWorkers(page);
    const address = pathToFileURL(file) + QUICK_HARD.replace("english", variant);
    await page.goto(address);
    await assertHardPlaysInWorker(page, variant);
    await assertOpensFile(page);
    assert.deepEqual(asked.filter((url) => !/^(blob|data):/.test(url)), [address]);
  });
}

test("single.html plays in a sandbox on a host with no CORS headers, with Hard in its worker", async (t) => {
  const site = await newSite(t, { base: "/game/", pages: { "/": sandboxed(`game/single.html${QUICK_HARD}`) } });
  const page = await newPage(t);
  await watchWorkers(page);
  await page.goto(site.origin);
  const game = await gameIn(page.locator("iframe"));
  assert.equal(await game.evaluate(() => origin), "null");
  await assertHardPlaysInWorker(game);
  assert.deepEqual(site.requests.map(({ path }) => path), ["/", "/game/single.html"]);
});

test("single.html plays under the documented policy with inline code allowed", async (t) => {
  const policy = documentedPolicy().replace(/(script|style)-src/g, "$& 'unsafe-inline'");
  const site = await newSite(t, { headers: { "content-security-policy": policy } });
  const page = await newPage(t);
  await watchWorkers(page);
  await page.goto(`${site.url}single.html${QUICK_HARD}`);
  await assertHardPlaysInWorker(page);
});

test("index.html goes to single.html, with its parameters, where it cannot fetch", async (t) => {
  const site = await newSite(t, { base: "/game/", pages: { "/": sandboxed("game/?opponent=easy") } });
  const page = await newPage(t);
  await page.goto(site.origin);
  await playTurn(await gameIn(page.locator("iframe")));

  await page.goto(`${pathToFileURL(join(DIST, "index.html"))}?opponent=easy`, { waitUntil: "commit" });
  await playTurn(page);
  assert.match(page.url(), /single\.html\?opponent=easy/);
});
