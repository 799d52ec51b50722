import assert from "node:assert/strict";
import test from "node:test";
import { newPage, newSite } from "./support/browser.js";
import { gameIn, hostPage } from "./support/embedding.js";
import { button, waitForState } from "./support/game.js";

const missing = (response) => response.writeHead(404).end();
const dropped = (response) => response.destroy();
const homePage = (response) => response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html>");
const cutShort = (headers) => (response) =>
  response.writeHead(200, headers).end(Buffer.from("\0asm\x01\0\0\0\x01\x7f", "latin1"));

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
  ["wasm that is cut short", /\.wasm$/, cutShort({}), /CompileError/],
  ["wasm that is cut short and cached", /\.wasm$/, cutShort({ "cache-control": "max-age=31536000" }), /CompileError/],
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

for (const [name, remove, message] of [
  ["WebAssembly", () => delete window.WebAssembly, /WebAssembly turned off/],
  ["SIMD", () => (WebAssembly.validate = () => false), /too old: it lacks WebAssembly SIMD/],
]) {
  test(`a browser without ${name} is told so`, async (t) => {
    const site = await newSite(t);
    const page = await newPage(t);
    await page.addInitScript(remove);
    await page.goto(site.url);
    assert.match(await page.getByRole("alert").innerText(), message);
  });
}

/** Opens a page of another origin, with an element whose game is on `site`. */
async function openElement(t, attributes = () => "") {
  const site = await newSite(t);
  const body = `<script defer src="${site.url}embed.js"></script><draughts-game ${attributes(site)}></draughts-game>`;
  const host = await newSite(t, { pages: { "/": hostPage(body) } });
  const page = await newPage(t);
  await page.clock.install();
  await page.goto(host.origin);
  return { page, site };
}

for (const [name, answer, attributes] of [
  ["is down", dropped],
  ["has lost the game", missing],
  ["never answers", () => true],
  ["of its src is down", dropped, (site) => `src="${site.url}single.html"`],
]) {
  test(`the element's poster returns if the server ${name}, and Play then works`, async (t) => {
    const { page, site } = await openElement(t, attributes);
    site.intercept = (_, response) => answer(response);
    await button(page, "Play").click();
    if (name === "never answers") await page.clock.fastForward(20_000);
    assert.match(await page.getByRole("alert").innerText(), /could not load/);
    site.intercept = null;
    await page.keyboard.press("Enter");
    const game = await gameIn(page.locator("iframe"));
    await page.clock.fastForward(60_000);
    await waitForState(game, "menu");
  });
}

test("the element keeps a frame whose src is served but does not announce itself", async (t) => {
  const { page, site } = await openElement(t, (site) => `src="${site.url}example.css"`);
  const checked = page.waitForResponse((response) => response.request().method() === "HEAD");
  await button(page, "Play").click();
  await checked;
  await page.evaluate((address) => fetch(address, { mode: "no-cors" }).then(() => {}), site.url);
  assert.equal(await page.locator("iframe").count(), 1);
});
