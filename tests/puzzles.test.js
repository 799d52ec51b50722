// What only a browser shows of the puzzles: real time zones, the clipboard, and a page that is hidden.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame } from "./support/browser.js";
import { CLIPBOARD, clipboardOf, fromMenu, press, reload, waitForFen, waitForMessage } from "./support/controls.js";
import { solveShown } from "./support/exercises.js";
import { button, waitForState } from "./support/game.js";

test("a streak outlasts a flight over the date line and a date set back", async (t) => {
  const { page } = await openGame(t);
  const device = await page.context().newCDPSession(page);
  const streakAt = async (timezoneId, time, solves) => {
    await device.send("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setSystemTime(time);
    await reload(page);
    await fromMenu(page, "Puzzles");
    if (solves) {
      await press(page, "Today’s puzzle 1 of 3");
      await solveShown(page);
      await press(page, "Back");
    }
    return page.locator("dialog .today-streak").textContent();
  };
  assert.equal(await streakAt("America/Los_Angeles", "2031-03-03T21:00-08:00", true), "1-day streak");
  assert.equal(await streakAt("Pacific/Auckland", "2031-03-05T08:00+13:00", true), "2-day streak");
  assert.equal(await streakAt("Pacific/Honolulu", "2031-03-04T20:00-10:00", false), "2-day streak");
  assert.equal(await streakAt("UTC", "2020-01-01T12:00Z", false), "2-day streak");
});

test("a shared link opens the same puzzle", async (t) => {
  const { page } = await openGame(t, "?variant=international", CLIPBOARD);
  await fromMenu(page, "Puzzles");
  await page.getByRole("button", { name: "Puzzles for you" }).click();
  const fen = await solveShown(page);
  await press(page, "Share");
  await waitForMessage(page, "copied");
  await page.goto(await clipboardOf(page));
  await waitForFen(page, fen);
});

test("a rush's clock stops while the page is hidden, and its score outlasts a reload", async (t) => {
  const { page } = await openGame(t);
  await page.clock.install();
  await reload(page);
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, value);
  await fromMenu(page, "Puzzles");
  await page.getByRole("button", { name: "Three-minute rush" }).click();
  await solveShown(page);
  await waitForMessage(page, "That’s 1!");
  await hide(true);
  await page.clock.fastForward("10:00");
  await hide(false);
  assert.match(await page.getByRole("timer").textContent(), /^(2:\d\d|3:00)$/);
  await page.clock.fastForward("03:00");
  await waitForState(page, "over");
  await reload(page);
  await fromMenu(page, "Puzzles");
  await button(page, "Three-minute rush Your best: 1").waitFor();
});
