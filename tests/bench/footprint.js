// What the game costs to load and to hold, and how it takes a large file.
import { VARIANTS, chooseFile, fileOnDisk, query } from "../support/controls.js";
import { awaitedByFirstMove, DOWNLOAD_TARGET, total } from "../support/download.js";
import { playTurn } from "../support/game.js";
import { TRANSLATIONS } from "../support/languages.js";
import { LATE } from "../support/positions.js";
import { memoryAtRest, watchKeeping, workerOnDevice } from "../support/workers.js";
import { sensibleGame } from "./games.js";
import { NAMES, timeUntil } from "./stage.js";

/** They are built for a few seconds of each. */
const TURNS_FOR_LARGE_TABLES = 4;

export async function* download(stage) {
  async function awaitedIn(locale) {
    const page = await stage.blank({ serviceWorkers: "block", locale });
    stage.site.requests.length = 0;
    return total(await awaitedByFirstMove(page, stage.site)) / 1000;
  }
  const figure = { unit: "KB", most: DOWNLOAD_TARGET / 1000, digits: 1 };
  yield { ...figure, what: "What the first move waits for, gzipped", value: await awaitedIn("en") };
  const sizes = new Map();
  for (const tag of TRANSLATIONS) sizes.set(await awaitedIn(tag), tag);
  const value = Math.max(...sizes.keys());
  yield { ...figure, what: `The same in the heaviest language (${sizes.get(value)})`, value };
}

/** Keeps `wasmMemory` in the page. */
function exposeWasmMemory(page) {
  return page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      self.wasmMemory ??= made.exports.memory;
      return made;
    };
  });
}

/** Runs in the page: bytes of script, DOM and canvases, in all and in the worker. Wasm memory is not among them. */
async function measureMemory() {
  const { bytes, breakdown } = await performance.measureUserAgentSpecificMemory();
  const inWorker = breakdown.filter(({ attribution }) =>
    attribution.some(({ scope }) => scope.startsWith("DedicatedWorker")),
  );
  if (inWorker.length === 0) throw new Error("No worker was measured.");
  const sum = (sizes) => sizes.reduce((all, size) => all + size, 0);
  const canvases = sum([...document.querySelectorAll("canvas")].map(({ width, height }) => 4 * width * height));
  return { all: bytes + canvases, worker: sum(inWorker.map(({ bytes }) => bytes)) };
}

export async function* memory(stage) {
  // The browser measures only a page that is isolated.
  stage.site.headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  for (const variant of VARIANTS) {
    const address = query({ variant, fen: LATE[variant], opponent: "hard", think: 300 });
    const page = await stage.open(address, watchKeeping, exposeWasmMemory, workerOnDevice(8));
    await playTurn(page, { variant });
    await page.waitForFunction(() => window.kept.length > 0);
    let workerWasm;
    for (let turn = 0; turn < TURNS_FOR_LARGE_TABLES; turn++) {
      await playTurn(page, { variant });
      workerWasm = await memoryAtRest(page);
    }
    const scripts = await page.evaluate(measureMemory);
    const pageWasm = await page.evaluate(() => self.wasmMemory.buffer.byteLength);
    const [all, worker] = [scripts.all + pageWasm + workerWasm, scripts.worker + workerWasm];
    yield {
      what: `${NAMES[variant]}: memory of page and worker, with the large endgame tables`,
      value: all / 1e6,
      unit: "MB",
      most: 100,
    };
    yield { what: `${NAMES[variant]}: memory of the worker alone`, value: worker / 1e6, unit: "MB", most: 96 };
  }
  stage.site.headers = {};
}

export async function* listing(stage) {
  const { pdn } = await sensibleGame("international", 80);
  const tags = (number) =>
    `[Event "Open ${number % 40}"]\n[Date "2020.01.01"]\n[White "White ${number}"]\n[Black "Black ${number}"]\n`;
  const text = Array.from({ length: 20_000 }, (_, number) => tags(number) + pdn).join("\n");
  const page = await stage.open();
  const [file, chooser] = [fileOnDisk(page, text), await chooseFile(page)];
  await chooser
    .element()
    .evaluate((input) => input.addEventListener("input", () => dispatchEvent(new Event("chosen"))));
  let time;
  const longest = await stage.longestTask(page, async () => {
    time = await timeUntil(page, { from: "chosen", selector: "dialog .item" }, () => chooser.setFiles(file));
  });
  await page.getByText("of 20,000 games").waitFor();
  const what = `Listing 20,000 games (${Math.round(text.length / 1e6)} MB)`;
  yield { what, value: time / 1000, unit: "s", most: 3, digits: 1 };
  yield { what: `${what}: longest task`, value: longest, unit: "ms", most: 50 };
}
