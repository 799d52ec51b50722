import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fromMenu, play, visit, waitForMessage } from "./controls.js";
import { ROOT } from "./paths.js";

/** Puts one of the stored formats' fixtures under `key`, and opens the site afresh. */
export async function visitWithSave(page, site, key, fixture) {
  const save = readFileSync(join(ROOT, "crates/app/tests/saves", fixture), "utf8");
  await page.evaluate(([key, save]) => localStorage.setItem(key, save), [key, save]);
  await visit(page, site.url);
}

/** Plays the last move of a whole game against Chick. */
export async function winOnTheLadder(page, site) {
  await visitWithSave(page, site, "draughts::game:1", "v2-ladder-game.json");
  await fromMenu(page, "Your games");
  await page.locator("dialog .item").click();
  await play(page, "11x20");
  await waitForMessage(page, "You beat Chick!");
}
