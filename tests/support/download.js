import { act } from "./actions.js";
import { openFile } from "./controls.js";
import { playTurn, waitForState } from "./game.js";

export const DOWNLOAD_CEILING = 360_000;
export const DOWNLOAD_TARGET = 330_000;

export const isLaterScreens = (path) => /screens-\w+\.wasm$/.test(path);

/**
 * Plays the first turn of a first visit, with the start screen's default choices. The server falls
 * silent once that screen is up, and never gives the later screens, so the turn waits for nothing more.
 * Returns each file's gzipped size, by path.
 */
export async function awaitedByFirstMove(page, site) {
  site.intercept = isLaterScreens;
  await page.goto(site.url);
  await waitForState(page, "menu");
  site.intercept = () => true;
  await act(page, "play");
  await playTurn(page);
  site.intercept = null;
  return new Map(site.requests.map(({ path, gzipped }) => [path, gzipped]));
}

export function total(sizes) {
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

/** Opens a file that holds one position, which takes the decoder's wasm. */
export async function assertOpensFile(page, fen = "B:W21:B1") {
  await openFile(page, `[GameType "21"]\n[FEN "${fen}"]\n*`);
  await page.locator(`#game[data-fen="${fen}"]`).waitFor();
}
