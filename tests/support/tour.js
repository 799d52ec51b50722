// A walk through every screen and dialog.
import { fromMenu, importText, openFile, play, press, query, visit, waitForMessage } from "./controls.js";
import { exercises, solve } from "./exercises.js";
import { button, tap, waitForState } from "./game.js";
import { LAST_COIN, TRAP, TRAP_PDN } from "./positions.js";

/** Each leg yields a name whenever the page shows something to look at. */
const LEGS = {
  async *"start screen"(page, site) {
    await visit(page, site.url);
    yield "start";
    await press(page, "How to play");
    yield "help";
    await press(page, "Close", "International", "Two players");
    yield "start for two players";
    await fromMenu(page, "Settings");
    yield "settings";
    await visit(page, site.url + query({ fen: "nonsense" }));
    yield "start with a bad address";
    await visit(page, `${site.url}?fen=${TRAP.fen}`);
    yield "start from a position";
  },

  async *game(page, site) {
    await visit(page, site.url + query({ variant: "international" }));
    await play(page, "32-28 19-23");
    await tap(page, 31);
    yield "International with a refusal";
    await press(page, "New game");
    yield "question";
    await press(page, "Close", "Menu");
    yield "menu";
    for (const name of ["Move list", "Export", "Your games"]) {
      await press(page, name);
      yield name;
      await press(page, "Close", "Menu");
    }
    await press(page, "Face to face");
    await play(page, "28x19");
    yield "face to face";
    await fromMenu(page, "Resign", "Resign");
    yield "result face to face";
    await fromMenu(page, "Side by side");
    await visit(page, site.url + query({ opponent: "easy", fen: LAST_COIN }));
    yield "5 vs 10 with a greeting";
    await play(page, "14x21");
    yield "result";
  },

  async *coach(page, site) {
    await visit(page, site.url + query({ opponent: "normal", side: "second", fen: TRAP.fen }));
    await fromMenu(page, "Settings");
    await page.getByRole("switch", { name: "Warn me" }).click();
    await press(page, "Close");
    await play(page, TRAP.mistake);
    yield "warning";
    await press(page, "Keep it");
    await play(page, "19x10");
    await press(page, "What just happened?");
    await waitForMessage(page, "The mistake");
    await press(page, "Next", "Next", "Next");
    await waitForState(page, "human");
    yield "replay";
    await press(page, "Back");
    await fromMenu(page, "Resign", "Resign", "Review");
    await button(page, "Try it yourself").waitFor();
    yield "review";
    await fromMenu(page, "Lesson");
    await waitForMessage(page, "Moving");
    yield "lesson";
    await fromMenu(page, "Puzzles");
    await page.getByRole("button", { name: "Two for one 0" }).waitFor();
    yield "puzzles";
    await page.getByRole("button", { name: "Two for one 0" }).click();
    await solve(page, "english", exercises("puzzles", "english")[0]);
    yield "solved puzzle";
  },

  async *files(page, site) {
    await visit(page, site.url);
    await importText(page, "W:W51:B1");
    await page.getByRole("dialog").getByRole("alert").waitFor();
    yield "failed import";
    const commented = `[White "Ann"]\n${TRAP_PDN.replace("1...", `{${"A long comment. ".repeat(30)}} 1...`)}\n`;
    await openFile(page, commented.repeat(600));
    await page.getByText("of 600 games").waitFor();
    yield "a file's games";
    await page.locator("dialog .item").first().click();
    yield "imported game";
    await fromMenu(page, "Set up a position");
    yield "editor";
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("Denied."));
    });
    await fromMenu(page, "Export", "Copy the position as FEN");
    await page.locator("#copied").waitFor();
    yield "copy by hand";
  },
};

export const TOUR = Object.entries(LEGS);
