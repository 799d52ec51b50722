// Tasks and frames while Hard thinks.
import { setTimeout } from "node:timers/promises";
import { query } from "../support/controls.js";
import { assertFollows, centreOf, readGame } from "../support/game.js";
import { legalMoves } from "../support/rules.js";
import { forbidWorkers } from "../support/workers.js";

const variant = "international";
const TURNS = 5;
/** A very quick thumb. */
const TAP_GAP_MS = 100;
/** About as long as those turns take. */
const BARE_MS = 8000;
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
  <canvas id="game" width="780" height="780" style="width: 390px"></canvas>`;

/** Runs in the page. Logs in `window.gaps` the time between frames while a piece moves. */
function logAnimationFrames() {
  window.gaps = [];
  let last = null;
  requestAnimationFrame(function frame(now) {
    if (last !== null) window.gaps.push(now - last);
    last = document.getElementById("game").dataset.state === "moving" ? now : null;
    requestAnimationFrame(frame);
  });
}

/** Runs in the page. The least that a game could do: a worker is busy while a disc slides over a canvas. */
function slideDiscs(milliseconds) {
  window.busy ??= new Worker(URL.createObjectURL(new Blob(["for (;;);"])));
  const canvas = document.getElementById("game");
  const pen = canvas.getContext("2d");
  const end = performance.now() + milliseconds;
  return new Promise((resolve) =>
    requestAnimationFrame(function frame(now) {
      pen.clearRect(0, 0, 160, 160);
      pen.beginPath();
      pen.arc(40 + ((now / 4) % 80), 80, 36, 0, 2 * Math.PI);
      pen.fill();
      canvas.dataset.state = now < end ? "moving" : "";
      if (now < end) requestAnimationFrame(frame);
      else resolve();
    }),
  );
}

/** Runs in the page. Sets `window.replied` to the position in which the player is next to move. */
function awaitReply(fen) {
  const game = document.getElementById("game");
  window.replied = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (game.dataset.fen === fen || game.dataset.state !== "human") return;
      observer.disconnect();
      resolve(game.dataset.fen);
    });
    observer.observe(game, { attributeFilter: ["data-fen", "data-state"] });
  });
}

/** Like `playTurn`, but with none of Playwright's polling, which runs on the thread being measured. */
async function playTurnQuietly(page) {
  const { fen } = await readGame(page);
  const [move] = legalMoves(variant, fen);
  const points = await Promise.all(move.route.map((square) => centreOf(page, square)));
  await page.evaluate(awaitReply, fen);
  const replied = page.evaluate(() => window.replied);
  for (const { x, y } of points) {
    await setTimeout(TAP_GAP_MS);
    await page.touchscreen.tap(x, y);
  }
  assertFollows(variant, move, await replied);
}

async function* tasksAndFrames(stage, page, subject, work) {
  await page.evaluate(logAnimationFrames);
  const longest = await stage.longestTask(page, work);
  const gaps = await page.evaluate(() => window.gaps);
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  yield { what: `${subject}: longest task`, value: longest, unit: "ms", most: 50 };
  yield { what: `${subject}: animation`, value: rate, unit: "fps", least: 55 };
}

export async function* smoothness(stage) {
  // This shows the machine's own stalls. Going first, it also outlasts the browser's start-up.
  const bare = await stage.blank();
  await bare.setContent(BARE_PAGE);
  // Like the game, it has loaded and painted before it is measured.
  await bare.evaluate(slideDiscs, 500);
  yield* tasksAndFrames(stage, bare, "A bare canvas and a busy worker", () => bare.evaluate(slideDiscs, BARE_MS));
  // The first page to want sound waits for the browser to start its audio, whatever page that is.
  const audio = await stage.longestTask(bare, () => bare.evaluate(() => void new AudioContext()));
  yield { what: "The browser starts its audio: longest task", value: audio, unit: "ms", most: 50 };

  for (const [where, ...probes] of [["in its worker"], ["with no worker", forbidWorkers]]) {
    const page = await stage.open(query({ variant, opponent: "hard" }), ...probes);
    yield* tasksAndFrames(stage, page, `Hard thinks ${where}`, async () => {
      for (let turn = 0; turn < TURNS; turn++) await playTurnQuietly(page);
    });
  }
}
