// Interferes with the engine's worker. Call `tapWorkers` or `forbidWorkers` before the page loads.

/**
 * Keeps `window.engine`: its `workers`, how many messages it has `heard`, and the files `sent` to it.
 * A message for which `engine.intercept(worker, event)` returns true never reaches the game.
 */
export function tapWorkers(page) {
  return page.addInitScript(() => {
    const engine = (window.engine = { workers: [], heard: 0, sent: [], intercept: null });
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        engine.workers.push(this);
        this.addEventListener("message", (event) => {
          engine.heard++;
          if (engine.intercept?.(this, event)) event.stopImmediatePropagation();
        });
      }
      postMessage(message, ...rest) {
        if (Array.isArray(message) && message[0])
          engine.sent.push({ name: message[0], bytes: message[1]?.length ?? 0 });
        super.postMessage(message, ...rest);
      }
    };
  });
}

export function forbidWorkers(page) {
  return page.addInitScript(() => {
    window.Worker = function () {
      throw new DOMException("Workers are forbidden here.", "SecurityError");
    };
  });
}

export function workerReady(page) {
  return page.waitForFunction(() => window.engine.heard > 0);
}

/**
 * Holds back the worker's messages, and stops the page's clock so that it does not give up on them.
 * Returns a function that delivers them.
 */
export async function holdAnswers(page) {
  await page.evaluate(() => {
    const stoppedAt = performance.now();
    performance.now = () => stoppedAt;
    window.engine.held = [];
    window.engine.intercept = (worker, { data }) => window.engine.held.push([worker, data]);
  });
  return () =>
    page.evaluate(() => {
      window.engine.intercept = null;
      for (const [worker, data] of window.engine.held) worker.dispatchEvent(new MessageEvent("message", { data }));
      delete performance.now;
    });
}

/** Logs in `window.kept` the size of each value that has been written to IndexedDB, cut short if `window.spoilWhatIsKept`. */
export function watchKeeping(page) {
  return page.addInitScript(() => {
    window.kept = [];
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (bytes, key) {
      this.transaction.addEventListener("complete", () => window.kept.push(bytes.length));
      return put.call(this, window.spoilWhatIsKept ? bytes.slice(0, -9) : bytes, key);
    };
  });
}

/** Runs in the worker, ahead of its script. */
function equip(gigabytes) {
  Object.defineProperty(navigator, "deviceMemory", { value: gigabytes });
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      self.wasmMemory = this.exports.memory;
    }
  };
  // The engine reads the clock whenever it works.
  const now = performance.now.bind(performance);
  let lastRead = 0;
  performance.now = () => (lastRead = now());
  self.restedMs = () => now() - lastRead;
}

/** A probe that tells the worker of so many gigabytes of memory, and prepares it for `memoryAtRest`. */
export const workerOnDevice = (gigabytes) => (page) =>
  page.addInitScript((firstLine) => {
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type === "text/javascript" ? [firstLine, ...parts] : parts, options);
      }
    };
  }, `(${equip})(${gigabytes});`);

/** The bytes of the worker's wasm memory, once it has done no work for a second. */
export function memoryAtRest(page) {
  const worker = page.workers().at(-1);
  return worker.evaluate(async () => {
    while (self.restedMs() < 1000) await new Promise((resolve) => setTimeout(resolve, 100));
    return self.wasmMemory.buffer.byteLength;
  });
}
