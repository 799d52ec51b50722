// When the page paints: at once for a tap, and never while idle.
import { query } from "../support/controls.js";
import { drawingOver, frames, watchDrawing } from "../support/frames.js";
import { playTurn } from "../support/game.js";

const variant = "international";
const TURNS = 5;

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
