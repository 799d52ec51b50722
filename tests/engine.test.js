import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame } from "./support/browser.js";
import { VARIANTS, moveList, press, query, reload, waitForMessage } from "./support/controls.js";
import { playTurn, tapRoute, waitForState } from "./support/game.js";
import { LATE } from "./support/positions.js";
import { openWatched, takeSpeech, watchSpeech } from "./support/probes.js";
import { nativeBench, wasmBench } from "./support/search-bench.js";
import { forbidWorkers, memoryAtRest, tapWorkers, watchKeeping, workerOnDevice, workerReady } from "./support/workers.js";

const HARD = query({ opponent: "hard", think: 400 });
const NO_OFFLINE_COPY = { serviceWorkers: "block" };

for (const fate of ["killed", "crashed", "silenced"]) {
  test(`a worker ${fate} in mid-search is replaced, and the game goes on`, async (t) => {
    const { page } = await openWatched(t, [tapWorkers], HARD);
    await workerReady(page);
    await page.evaluate((fate) => {
      const [victim] = window.engine.workers;
      // Its first report of progress shows that the search is under way.
      window.engine.intercept = (worker) => {
        if (worker !== victim) return false;
        if (fate !== "silenced") worker.terminate();
        if (fate === "crashed") worker.dispatchEvent(new ErrorEvent("error"));
        return true;
      };
    }, fate);
    await playTurn(page);
    assert.ok(await page.evaluate(() => window.engine.workers.length > 1));
    await playTurn(page);
    assert.equal((await moveList(page)).length, 4);
  });
}

const brokenWorkers = (page) =>
  page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor() {
        super(URL.createObjectURL(new Blob(["throw new Error('This worker is broken.')"])));
        this.addEventListener("error", (event) => event.preventDefault());
      }
    };
  });

for (const [name, probe] of [
  ["is allowed", forbidWorkers],
  ["survives its start", brokenWorkers],
]) {
  test(`where no worker ${name}, Hard and the coach work on the page`, async (t) => {
    const { page } = await openWatched(t, [probe], HARD);
    await playTurn(page);
    await press(page, "Hint");
    await waitForMessage(page, "Look at the ringed coin");
  });
}

test("with no worker, the page stays usable during a long search", async (t) => {
  const { page } = await openWatched(t, [forbidWorkers], query({ opponent: "hard", think: 60_000 }));
  await tapRoute(page, [11, 15]);
  await waitForState(page, "thinking");
  await press(page, "Menu", "Close", "Undo");
  await waitForState(page, "human");
  assert.deepEqual(await moveList(page), []);
});

const BAD_DATA = {
  missing: (response) => response.writeHead(404).end(),
  damaged: (response) => response.writeHead(200).end(Buffer.alloc(100_000, 7)),
};

for (const [name, answer] of Object.entries(BAD_DATA)) {
  test(`with its data ${name}, Hard says so once and plays on`, async (t) => {
    const { page, site } = await openWatched(t, [watchSpeech], HARD, NO_OFFLINE_COPY);
    site.intercept = (path, response) => path.includes("/data/engine-") && answer(response);
    await playTurn(page);
    await page.waitForFunction(() => window.heard.some(({ text }) => text.startsWith("Hard could not load its data")));
    await playTurn(page);
    assert.equal((await takeSpeech(page)).messages.filter((text) => text.includes("its data")).length, 1);
  });
}

test("with its wasm missing, Hard says so and Normal moves, until the engine can be had", async (t) => {
  const { page, site } = await openWatched(t, [watchSpeech, tapWorkers], "", NO_OFFLINE_COPY);
  site.intercept = (path, response) => path.endsWith(".wasm") && BAD_DATA.missing(response);
  await press(page, "Hard", "Play");
  await playTurn(page);
  await page.waitForFunction(() => window.heard.some(({ text }) => text.includes("Normal moves for it")));
  assert.equal(await page.evaluate(() => window.engine.workers.length), 0);
  site.intercept = null;
  await playTurn(page);
  await workerReady(page);
});

test("Hard does not wait for data that never arrives", async (t) => {
  const { page, site } = await openGame(t, HARD, NO_OFFLINE_COPY);
  const asked = new Promise((resolve) => {
    site.intercept = (path) => path.includes("/data/engine-") && (resolve(), true);
  });
  await playTurn(page);
  await asked;
  await playTurn(page);
});

test("endgame tables are built once and kept across visits, and built again if damaged", async (t) => {
  const variant = "international";
  const { page } = await openWatched(t, [tapWorkers, watchKeeping], query({ variant, opponent: "hard", think: 100 }));
  const playForTables = async () => {
    await playTurn(page, { variant });
    const tables = await page.waitForFunction(() => window.engine.sent.find(({ name }) => name.startsWith("tables")));
    return (await tables.jsonValue()).bytes;
  };
  const built = async () => (await page.waitForFunction(() => window.kept[0])).jsonValue();

  await page.evaluate(() => (window.spoilWhatIsKept = true));
  assert.equal(await playForTables(), 0, "a first visit has none");
  const size = await built();
  await reload(page);
  assert.equal(await playForTables(), size - 9);
  assert.equal(await built(), size, "damaged tables are replaced");
  await reload(page);
  assert.equal(await playForTables(), size);
  for (let turn = 0; turn < 3; turn++) await playTurn(page, { variant });
  assert.deepEqual(await page.evaluate(() => window.kept), [], "sound tables are not built again");
});

test("Hard builds its large tables on the player's time and then rests, unless memory is short", async (t) => {
  const variant = "international";
  async function megabytesOn(gigabytes) {
    const address = query({ variant, fen: LATE[variant], opponent: "hard", think: 100 });
    const { page } = await openWatched(t, [watchKeeping, workerOnDevice(gigabytes)], address);
    await playTurn(page, { variant });
    await page.waitForFunction(() => window.kept.length > 0);
    const bytes = await memoryAtRest(page);
    await playTurn(page, { variant });
    return bytes / 1e6;
  }
  const [short, ample] = [await megabytesOn(2), await megabytesOn(8)];
  assert.ok(short + 10 < ample && ample < 96, `${short} and ${ample} MB`);
});

test("the search visits the same nodes as wasm as it does natively", async (t) => {
  const { page, site } = await openGame(t);
  for (const variant of VARIANTS) {
    assert.equal((await wasmBench(page, site, variant, 7)).nodes, nativeBench(variant, 7).nodes, variant);
  }
});
