// How the page feels: frames, tasks and taps.
import { query } from "../support/controls.js";
import { drawingOver, frames, watchDrawing } from "../support/frames.js";
import { playTurn, tap } from "../support/game.js";
import { forbidWorkers } from "../support/workers.js";

const variant = "international";
const TURNS = 5;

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

export async function* smoothness(stage) {
  for (const [where, ...probes] of [["in its worker"], ["with no worker", forbidWorkers]]) {
    const page = await stage.open(query({ variant, opponent: "hard" }), ...probes);
    await page.evaluate(logAnimationFrames);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    // The browser starts its audio at the first touch, which here comes before Hard has anything to think about.
    await tap(page, 23, "touch");
    await frames(page, 30);
    const longest = await stage.longestTask(page, async () => {
      for (let turn = 0; turn < TURNS; turn++) await playTurn(page, { variant, input: "touch" });
    });
    const gaps = await page.evaluate(() => window.gaps);
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    yield { what: `Hard thinks ${where}, CPU 4× slower: longest task`, value: longest, unit: "ms", most: 50 };
    yield { what: `Hard thinks ${where}, CPU 4× slower: animation`, value: rate, unit: "fps", least: 55 };
  }
}

/** Runs in the page. Logs in `window.delays` the frames from each touch to the next painting of the board. */
function logTapDelays() {
  window.delays = [];
  let [frame, touchedAt] = [0, null];
  requestAnimationFrame(function count() {
    frame++;
    requestAnimationFrame(count);
  });
  // A piece is picked up as the finger lands, and put down as it lifts.
  const note = (selector) => (event) => event.target.matches(selector) && (touchedAt = frame);
  document.addEventListener("pointerdown", note("[data-movable]"), true);
  document.addEventListener("pointerup", note(":not([aria-selected='true'])"), true);
  const pen = document.getElementById("canvas").getContext("2d");
  const { fillRect } = pen;
  pen.fillRect = (...area) => {
    if (touchedAt !== null) window.delays.push(frame - touchedAt);
    touchedAt = null;
    fillRect.apply(pen, area);
  };
}

export async function* tapToPaint(stage) {
  const page = await stage.open(query({ variant }));
  await page.evaluate(logTapDelays);
  for (let turn = 0; turn < TURNS; turn++) await playTurn(page, { variant, input: "touch" });
  const delays = await page.evaluate(() => window.delays);
  if (delays.length < 2 * TURNS) throw new Error("Some taps were never painted.");
  yield { what: `Tap to paint, the slowest of ${delays.length}`, value: Math.max(...delays), unit: "frame", most: 1 };
}

export async function* idle(stage) {
  const page = await stage.open(query({ opponent: "easy" }), watchDrawing);
  await playTurn(page);
  await frames(page, 5);
  yield {
    what: "Frames drawn by an idle page, in 120",
    value: (await drawingOver(page, 120)).frames,
    unit: "",
    most: 0,
  };
}
