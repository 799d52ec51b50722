// How fast the engine and the coach answer.
import { VARIANTS, fromMenu, importText, press, query, visit } from "../support/controls.js";
import { playTurn } from "../support/game.js";
import { nativeBench, wasmBench } from "../support/search-bench.js";
import { sensibleGame } from "./games.js";
import { NAMES, timeUntil } from "./stage.js";

/** Runs in the page. Logs in `window.changes` when the position changes. */
function logPositionChanges() {
  window.changes = [];
  const observer = new MutationObserver(() => window.changes.push(performance.now()));
  observer.observe(document.getElementById("game"), { attributeFilter: ["data-fen"] });
}

export async function* answerTime(stage) {
  for (const variant of VARIANTS) {
    const page = await stage.open(query({ variant, opponent: "hard", think: 1000 }));
    await page.evaluate(logPositionChanges);
    for (let turn = 0; turn < 6; turn++) await playTurn(page, { variant });
    const changes = await page.evaluate(() => window.changes);
    const waits = changes.flatMap((time, ply) => (ply % 2 ? [time - changes[ply - 1]] : []));
    const what = `${NAMES[variant]}: Hard's slowest of ${waits.length} answers, set to 1000 ms`;
    yield { what, value: Math.max(...waits), unit: "ms", most: 1100 };
  }
}

export async function* hint(stage) {
  for (const variant of VARIANTS) {
    const { fens } = await sensibleGame(variant, 42);
    const page = await stage.open();
    const times = [];
    for (const fen of fens.filter((_, ply) => ply % 8 === 1)) {
      await visit(page, stage.site.url + query({ variant, fen }));
      times.push(
        await timeUntil(page, { from: "click", selector: '.bubble[data-mood="advice"]' }, () => press(page, "Hint")),
      );
    }
    yield {
      what: `${NAMES[variant]}: the slowest of ${times.length} hints`,
      value: Math.max(...times),
      unit: "ms",
      most: 1000,
    };
  }
}

export async function* review(stage) {
  for (const variant of VARIANTS) {
    const page = await stage.open();
    await importText(page, (await sensibleGame(variant, 60)).pdn);
    const time = await timeUntil(page, { from: "click", selector: ".graph" }, () => fromMenu(page, "Review"));
    yield {
      what: `${NAMES[variant]}: review of a game of 60 moves`,
      value: time / 1000,
      unit: "s",
      most: 10,
      digits: 1,
    };
  }
}

const DEPTHS = { english: 18, international: 13 };
const ROUNDS = 5;

export async function* wasm(stage) {
  const page = await stage.open();
  for (const [variant, depth] of Object.entries(DEPTHS)) {
    const best = { native: Infinity, wasm: Infinity };
    let nodes;
    // Taking turns shares out any change in the machine's load, and the best run leaves out the warm-up.
    for (let round = 0; round < ROUNDS; round++) {
      const [native, wasm] = [nativeBench(variant, depth), await wasmBench(page, stage.site, variant, depth)];
      if (native.nodes !== wasm.nodes)
        throw new Error(`Native searched ${native.nodes} nodes, and wasm ${wasm.nodes}.`);
      nodes = native.nodes;
      best.native = Math.min(best.native, native.seconds);
      best.wasm = Math.min(best.wasm, wasm.seconds);
    }
    const rate = (seconds) => (nodes / seconds / 1e6).toFixed(1);
    const what = `${NAMES[variant]}: wasm against native, ${rate(best.wasm)} and ${rate(best.native)} M nodes/s`;
    yield { what, value: best.native / best.wasm, unit: "×", least: 0.9, digits: 2 };
  }
}
