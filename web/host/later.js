// The second part of the page's wasm, which holds the later screens: see crates/web/src/later.rs.
import { RELEASE } from "../built/release.js";
import { moduleOnDemand } from "./files.js";
import { savesData, whenIdle } from "./idle.js";

const QUIET_MS = 500;

/**
 * What the first part imports. wasm_split_cli_support writes a loader for this, but as a module
 * script, and with an address that is not hashed.
 * @param {() => WebAssembly.Exports} firstPart
 */
export function splitLoader(firstPart) {
  const laterModule = moduleOnDemand(RELEASE.wasm.screens ?? "");
  // Instantiating it fills its places in the first part's table and memory.
  const load = async () => WebAssembly.instantiate((await laterModule()).module, { __wasm_split: firstPart() });
  return {
    /**
     * @param {number} callback its place in the table
     * @param {number} data
     */
    async __wasm_split_load_screens(callback, data) {
      const loaded = await load().then(Boolean, () => false);
      /** @type {WebAssembly.Table} */ (firstPart().__indirect_function_table).get(callback)(data, loaded);
    },
  };
}

/** @type {import("./host.js").Host["timeToFetchAhead"]} */
export function timeToFetchAhead() {
  return new Promise((resolve) => {
    if (!RELEASE.wasm.screens) resolve();
    else if (RELEASE.single || !savesData()) whenIdle(resolve, QUIET_MS);
  });
}
