import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, newSite, openGame } from "./support/browser.js";
import { dialog, fromMenu, openFile, press, visit, waitForMessage } from "./support/controls.js";
import { assertOpensFile, awaitedByFirstMove, DOWNLOAD_CEILING, isLaterScreens, total } from "./support/download.js";
import { button, playTurn } from "./support/game.js";
import { DIST } from "./support/paths.js";
import { until } from "./support/processes.js";
import { addressOf } from "./support/releases.js";

const NO_OFFLINE_COPY = { serviceWorkers: "block" };
const wasmLoaded = (site) => site.requests.flatMap(({ path }) => path.match(/(\w+)-\w+\.wasm$/)?.[1] ?? []);
const SPLIT = { skip: !addressOf(DIST, "screens") && !process.env.CI && "only a release build is split" };

/** A game for two in a browser that asks to save data, so that nothing is fetched ahead. */
async function openSavingData(t) {
  const [site, page] = [await newSite(t), await newPage(t, NO_OFFLINE_COPY)];
  await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
  await visit(page, `${site.url}?opponent=human`);
  return { page, site };
}

test(`the first move waits for at most ${DOWNLOAD_CEILING / 1000} KB gzipped`, async (t) => {
  const sizes = await awaitedByFirstMove(await newPage(t, NO_OFFLINE_COPY), await newSite(t));
  assert.ok([...sizes.keys()].some((path) => path.endsWith(".wasm")));
  assert.ok(total(sizes) <= DOWNLOAD_CEILING, `${total(sizes)} bytes:\n${[...sizes].join("\n")}`);
});

test("the engine, the later screens and the decoder are each fetched when first wanted, and once", SPLIT, async (t) => {
  const { page, site } = await openSavingData(t);
  await playTurn(page);
  assert.deepEqual(wasmLoaded(site), ["game"]);
  await press(page, "Hint");
  await waitForMessage(page, "Look at the ringed coin");
  assert.deepEqual(wasmLoaded(site), ["game", "engine"]);
  for (const fen of ["B:W21:B1", "B:W22:B2"]) await assertOpensFile(page, fen);
  assert.deepEqual(wasmLoaded(site), ["game", "engine", "screens", "decoder"]);
});

test("a file opened while the decoder cannot be had gets a message, and opens at the next try", async (t) => {
  const { page, site } = await openGame(t, "?opponent=human", NO_OFFLINE_COPY);
  site.intercept = (path, response) => !isLaterScreens(path) && response.destroy();
  await openFile(page, "1. 11-15 *");
  await page.getByText("That could not be loaded").first().waitFor();
  site.intercept = null;
  await assertOpensFile(page);
});

test("an idle page fetches the later screens, which then open with no network", SPLIT, async (t) => {
  const [site, page] = [await newSite(t), await newPage(t, NO_OFFLINE_COPY)];
  await Promise.all([page.waitForEvent("requestfinished", (request) => isLaterScreens(request.url())), page.goto(site.url)]);
  site.down = true;
  await fromMenu(page, "Settings");
  await dialog(page, "Settings").waitFor();
});

for (const [name, answer] of [
  ["a dropped connection", (response) => response.destroy()],
  ["a file that is cut short", (response) => response.writeHead(200).end("\0asm")],
]) {
  test(`after ${name} a later screen says so, the game goes on, and the next try opens it`, SPLIT, async (t) => {
    const { page, site } = await openSavingData(t);
    site.intercept = (_, response) => answer(response);
    await fromMenu(page, "Settings");
    await page.getByText("That could not be loaded").first().waitFor();
    await playTurn(page);
    site.intercept = null;
    await fromMenu(page, "Settings");
    await dialog(page, "Settings").waitFor();
  });
}

test("the stand-in for a later screen is unseen at first, and Back closes it", SPLIT, async (t) => {
  const { page, site } = await openSavingData(t);
  site.intercept = isLaterScreens;
  await press(page, "Menu");
  const opacityAtOnce = await button(page, "Settings").evaluate((settings) => {
    settings.click();
    return getComputedStyle(document.querySelector("dialog")).opacity;
  });
  assert.equal(opacityAtOnce, "0");
  const standIn = dialog(page, "One moment");
  await until("the stand-in shows", () => standIn.evaluate((it) => getComputedStyle(it).opacity === "1"));
  await page.goBack();
  await standIn.waitFor({ state: "detached" });
  await playTurn(page);
});
