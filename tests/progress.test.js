// What a player comes back to: stars, names, clocks and the progress file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, newPage, openGame } from "./support/browser.js";
import {
  fileOnDisk,
  fromMenu,
  play,
  press,
  pressRival,
  query,
  reload,
  visit,
  waitForMessage,
} from "./support/controls.js";
import { button, readGame, waitForState } from "./support/game.js";
import { layoutFaults } from "./support/geometry.js";
import { visitWithSave, winOnTheLadder } from "./support/ladder.js";

const seat = (page, side) => page.locator(`[data-player="${side}"]`);

test("a win's stars are there after a reload, and Play meets the next opponent", async (t) => {
  const { page, site } = await openGame(t, "", PHONE);
  await winOnTheLadder(page, site);
  await press(page, "New game");
  await reload(page);
  await button(page, "Your progress: 3 of 36 stars").waitFor();
  await pressRival(page);
  await button(page, "Chick, 3 of 3 stars").waitFor();
  assert.equal(await page.locator(".step").count(), 12);
  await press(page, "Back", "Play");
  assert.match(await seat(page, "second").textContent(), /^Hare/);
});

test("running out of time loses, and a reload changes nothing", async (t) => {
  const { page } = await openGame(t, query({ opponent: "easy", clock: "2+0" }));
  assert.equal((await waitForState(page, "over")).result, "second");
  await reload(page);
  await waitForMessage(page, "You ran out of time.");
  assert.equal(await seat(page, "first").getByRole("timer").textContent(), "0:00");
  assert.equal((await readGame(page)).result, "second");
});

test("a version 1 profile keeps its level and its solved puzzles", async (t) => {
  const { page, site } = await openGame(t);
  await visitWithSave(page, site, "draughts::profile", "v1-profile.json");
  await press(page, "Your progress: 0 of 36 stars");
  assert.ok((await page.locator(".stat").allTextContents()).includes("Puzzles solved2"));
  await press(page, "Close", "Ladder");
  await pressRival(page);
  await press(page, "Match me", "Play");
  assert.match(await seat(page, "first").textContent(), /Level 5/);
});

test("a progress file carries the stars to another device", async (t) => {
  const { page, site } = await openGame(t);
  await winOnTheLadder(page, site);
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, "Your progress", "Save to a file")]);
  const other = await newPage(t);
  await visit(other, site.url);
  await press(other, "Your progress: 0 of 36 stars");
  const [chooser] = await Promise.all([other.waitForEvent("filechooser"), press(other, "Load from a file")]);
  await chooser.setFiles(fileOnDisk(other, readFileSync(await download.path())));
  await other.getByText("That progress has been added to yours.").waitFor();
  await press(other, "Close");
  await button(other, "Your progress: 3 of 36 stars").waitFor();
});

test("a name is typed key by key, shortcut letters and markup included, and stays text", async (t) => {
  const { page } = await openGame(t);
  const name = "<b>Nun</b> 1-2 fum?";
  await press(page, "Two players");
  await pressRival(page);
  await page.getByRole("textbox", { name: "Name" }).first().pressSequentially(name);
  await press(page, "Done", "Play");
  await play(page, "11-15");
  assert.equal((await seat(page, "first").locator("strong").textContent()).trim(), name);
  assert.equal(await page.locator("#game b").count(), 0);
});

test("at 360×640 the whole start screen is in sight, on a first visit and with a game waiting", async (t) => {
  const { page } = await openGame(t, "", { ...PHONE, viewport: { width: 360, height: 640 } });
  const assertInSight = async (...names) => {
    assert.deepEqual(await page.evaluate(layoutFaults), []);
    for (const name of ["5 vs 10", "International", "Play", "Easy", "Normal", "Hard", "Two players", ...names]) {
      const { y, height } = await button(page, name).boundingBox();
      assert.ok(y >= 0 && y + height <= 640, name);
    }
  };
  await assertInSight("New here? Take the lesson.");
  await press(page, "Play");
  await play(page, "11-15");
  await press(page, "New game", "Leave game");
  await assertInSight("Continue", "Today’s puzzles Three to solve.");
});
