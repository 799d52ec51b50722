// The channel between a plain frame and a page of another origin, under the documented policy.
import assert from "node:assert/strict";
import test from "node:test";
import { newPage, newSite } from "./support/browser.js";
import { fenOf, navigateFromInside, START, waitForMessage } from "./support/controls.js";
import { documentedPolicy, gameIn, hostPage } from "./support/embedding.js";
import { ANNOTATED_PDN, TRAP } from "./support/positions.js";

/** Gives every page `heard`, `ask` and `order`, which sends a command to any window. */
function addHostScript() {
  window.heard = [];
  addEventListener("message", ({ data }) => window.heard.push(data));
  window.order = (target, id, command, argument) => target.postMessage({ source: "draughts-host", id, command, argument }, "*");
  let serial = 0;
  window.ask = (command, argument) => {
    const id = ++serial;
    window.order(window.frames[0], id, command, argument);
    return new Promise((resolve) => addEventListener("message", ({ data }) => data.id === id && resolve(data.error ?? data.value ?? "done")));
  };
}

async function openFramed(t, query, intercept) {
  const site = await newSite(t, { headers: { "content-security-policy": documentedPolicy() }, intercept });
  const frames = `<iframe id="game" src="${site.url}${query}" width="600" height="600"></iframe><iframe name="sibling" src="/sibling"></iframe>`;
  const host = await newSite(t, { pages: { "/": hostPage(frames), "/sibling": hostPage("") } });
  const page = await newPage(t);
  await page.addInitScript(addHostScript);
  await page.goto(host.origin);
  const ask = (command, argument) => page.evaluate(([command, argument]) => window.ask(command, argument), [command, argument]);
  const heard = () => page.evaluate(() => window.heard);
  return { page, site, ask, heard };
}

async function openReady(t, query, intercept) {
  const framed = await openFramed(t, query, intercept);
  await framed.page.waitForFunction(() => window.heard.some(({ ready }) => ready));
  return { ...framed, game: await gameIn(framed.page.locator("#game")) };
}

test("commands sent together are obeyed in order, and each has one answer after its events", async (t) => {
  const { page, heard } = await openReady(t, "");
  const answers = await page.evaluate(
    (fen) =>
      Promise.all([
        window.ask("newGame", { opponent: "human", seed: 4, fen: undefined }),
        window.ask("setPosition", fen),
        window.ask("move", "10-15"),
        window.ask("move", "32-28"),
        window.ask("getPdn"),
      ]),
    TRAP.set,
  );
  assert.deepEqual(answers.slice(0, 3), ["done", "done", "done"]);
  assert.match(answers[3], /^You must capture\./);
  assert.match(answers[4], / 10-15 \*/);
  const order = (await heard()).map(({ type, id }) => type ?? id ?? "ready");
  assert.deepEqual(order, ["ready", "start", 1, "start", 2, "move", 3, 4, 5]);
});

test("an unknown command or an argument of the wrong type or size is refused, and the next is obeyed", async (t) => {
  const { page, game, ask } = await openReady(t, "?opponent=human");
  for (const [command, argument, answer] of [
    ["resign", undefined, /no such command/],
    ["constructor", undefined, /no such command/],
    ["move", 1115, /needs a string/],
    ["setPosition", null, /needs a string/],
    ["newGame", "opponent=easy", /needs an object/],
    ["newGame", ["easy"], /needs an object/],
    ["newGame", { opponent: { level: "easy" } }, /needs an object/],
    ["newGame", { opponent: "bob" }, /“opponent” is wrong/],
  ]) {
    assert.match(await ask(command, argument), answer, command);
  }
  for (const command of ["move", "study"]) {
    assert.match(await page.evaluate((command) => window.ask(command, "1".repeat(5 << 20)), command), /too long/);
  }
  assert.equal(await fenOf(game), START.english);
  assert.equal(await ask("move", "11-15"), "done");
});

test("a sibling frame and an opener are not obeyed", async (t) => {
  const { page, site, game, ask, heard } = await openReady(t, "?opponent=human");
  await page.frame("sibling").evaluate(() => window.order(parent.frames[0], "sibling", "move", "9-13"));
  await game.waitForFunction(() => window.heard.some(({ id }) => id === "sibling"));
  assert.doesNotMatch(await ask("getPdn"), /9-13/);

  const opening = page.context().waitForEvent("page");
  await page.context().addInitScript(addHostScript);
  await page.evaluate((address) => void (window.tab = open(address)), `${site.url}?opponent=human&slot=tab`);
  const tab = await opening;
  await tab.locator("[data-square='9']").waitFor();
  await page.evaluate(() => window.order(window.tab, "opener", "move", "9-13"));
  await tab.waitForFunction(() => window.heard.some(({ id }) => id === "opener"));
  // A command would be carried out as soon as the later screens had come.
  await tab.locator("[data-square='9']").press("?");
  await tab.getByRole("dialog", { name: "How to play" }).waitFor();
  assert.equal(await fenOf(tab), START.english);
  assert.deepEqual((await heard()).filter(({ id }) => typeof id === "string"), []);
});

test("a command that comes while the game loads is answered when the load fails", async (t) => {
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  const { page } = await openFramed(t, "", (path, response) => /game-\w+\.wasm$/.test(path) && (hold(response), true));
  const response = await held;
  await page.evaluate(() => void (window.answer = window.ask("getPdn")));
  response.writeHead(500).end();
  assert.match(await page.evaluate(() => window.answer), /could not load/);
});

test("a study comes by command, again after a reload, and takes no focus", async (t) => {
  const { page, game, ask, heard } = await openReady(t, "?mode=study");
  assert.equal(await ask("study", "nothing"), "No game or position was found in that.");
  await waitForMessage(game, "No game or position");
  await navigateFromInside(game, () => location.reload());
  await page.waitForFunction(() => window.heard.filter(({ ready }) => ready).length === 2);
  assert.equal(await ask("study", ANNOTATED_PDN), "done");
  await game.getByText("The classical answer.").waitFor();
  assert.deepEqual((await heard()).flatMap(({ type }) => type ?? []), ["error", "position"]);
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
});
