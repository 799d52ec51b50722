import assert from "node:assert/strict";
import test from "node:test";
import { newPage, newSite, openGame } from "./support/browser.js";
import { frames } from "./support/frames.js";
import { button, playTurn, tap, waitForState } from "./support/game.js";

test("an exception that unwinds the game gets a message, and Reload resumes the game", async (t) => {
  const { page } = await openGame(t, "?opponent=human");
  const { fen } = await playTurn(page);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillRect = () => {
      throw new Error("lost canvas");
    };
  });
  await tap(page, 22);
  assert.match(await page.locator("#fatal:not([hidden])").innerText(), /The game has stopped[^]*lost canvas/);
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  assert.equal((await waitForState(page, "human")).fen, fen);
  page.errors.length = 0;
});

test("errors that are not the page's own wasm leave the game running", async (t) => {
  const site = await newSite(t);
  const page = await newPage(t);
  await page.addInitScript(() => {
    const trapping = URL.createObjectURL(new Blob(["throw new WebAssembly.RuntimeError('unreachable')"]));
    window.Worker = class extends Worker {
      constructor() {
        super(trapping);
      }
    };
  });
  await page.goto(`${site.url}?opponent=hard&think=100`);
  await waitForState(page, "human");
  await page.evaluate(() => {
    reportError(new Error("another script"));
    Promise.reject(new Error("another promise"));
  });
  await playTurn(page);
  assert.ok(await page.locator("#fatal").isHidden());
  assert.ok(page.errors.splice(0).some((error) => error.includes("another script")));
});

test("the board and the pictures are painted again after the canvases lose their context", async (t) => {
  for (const query of ["", "?opponent=human"]) {
    const page = await newPage(t);
    await page.addInitScript(() => {
      // The pieces are stamped from canvases that are not in the document.
      window.pens = new Set();
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (...args) {
        window.pens.add(getContext.apply(this, args));
        return getContext.apply(this, args);
      };
    });
    await page.goto((await newSite(t)).url + query);
    await waitForState(page);
    await frames(page, 3);
    const pictures = () => page.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
    const before = await pictures();
    await page.evaluate(() => window.pens.forEach((pen) => pen.reset()));
    assert.notDeepEqual(await pictures(), before);
    await page.evaluate(() => [...window.pens].forEach(({ canvas }) => canvas.dispatchEvent(new Event("contextrestored"))));
    assert.ok((await pictures()).every((picture, index) => picture === before[index]), query);
  }
});
