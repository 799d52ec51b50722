import assert from "node:assert/strict";
import test from "node:test";
import { newPage, newSite } from "./support/browser.js";
import { button, waitForState } from "./support/game.js";

const missing = (response) => response.writeHead(404).end();
const dropped = (response) => response.destroy();
const homePage = (response) => response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html>");
const cutShort = (response) => response.writeHead(200).end(Buffer.from("\0asm\x01\0\0\0\x01\x7f", "latin1"));

async function openBroken(t, file, answer, options) {
  const site = await newSite(t, { intercept: (path, response) => file.test(path) && answer(response) });
  const page = await newPage(t, options);
  await page.goto(site.url);
  return { page, site };
}

for (const [name, file, answer, cause] of [
  ["missing wasm", /\.wasm$/, missing, /404/],
  ["a dropped connection", /\.wasm$/, dropped, /fetch/],
  ["a home page in place of the wasm", /\.wasm$/, homePage, /web page in place of/],
  ["wasm that is cut short", /\.wasm$/, cutShort, /CompileError/],
  ["missing glue", /glue-.*\.js$/, missing, /scripts did not arrive/],
]) {
  test(`${name} gets a message, and Reload recovers`, async (t) => {
    const { page, site } = await openBroken(t, file, answer);
    const message = await page.getByRole("alert").innerText();
    assert.match(message, /The game could not load/);
    assert.match(message, cause);
    site.intercept = null;
    await button(page, "Reload").click();
    await waitForState(page, "menu");
    await page.locator("#loading").waitFor({ state: "detached" });
    assert.ok(await page.locator("#fatal").isHidden());
  });
}

for (const [name, file] of [
  ["a missing boot script", /boot-.*\.js$/],
  ["losing every file but the page", /\.(js|css|wasm)$/],
]) {
  test(`${name} gets a message, and its link recovers`, async (t) => {
    const { page, site } = await openBroken(t, file, missing);
    await page.getByText("The game has not loaded yet").waitFor();
    site.intercept = null;
    await page.getByRole("link", { name: "Reload the page" }).click();
    await waitForState(page, "menu");
  });
}

test("a browser without JavaScript is told so", async (t) => {
  const site = await newSite(t);
  const page = await newPage(t, { javaScriptEnabled: false });
  await page.goto(site.url);
  assert.match(await page.locator("body").innerText(), /needs JavaScript/);
});

test("a browser without WebAssembly is told so", async (t) => {
  const site = await newSite(t);
  const page = await newPage(t);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  assert.match(await page.getByRole("alert").innerText(), /WebAssembly turned off/);
});
