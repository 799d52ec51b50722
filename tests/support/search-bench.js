// The engine's own benchmark, natively and as wasm. Both give `{ nodes, seconds }`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { draughts } from "./rules.js";

export function nativeBench(variant, depth) {
  const [, nodes, seconds] = draughts("bench", "--variant", variant, "--depth", `${depth}`).match(
    /(\d+) nodes in ([\d.]+) s/,
  );
  return { nodes: Number(nodes), seconds: Number(seconds) };
}

/** Runs in a second instance of the wasm of the game that `page` has open. */
export function wasmBench(page, site, variant, depth) {
  const wasm = readdirSync(site.root).find((name) => name.endsWith(".wasm"));
  const data = readdirSync(join(site.root, "data")).find((name) => name.startsWith(`engine-${variant}`));
  return page.evaluate(
    async ({ wasm, data, variant, depth }) => {
      const read = async (path) => new Uint8Array(await (await fetch(path)).arrayBuffer());
      if (!window.benched) {
        window.benched = window.draughtsGlue();
        await window.benched({ module_or_path: await read(wasm) });
      }
      const weights = await read(`data/${data}`);
      const began = performance.now();
      const nodes = window.benched.bench(variant === "international", weights, depth);
      return { nodes, seconds: (performance.now() - began) / 1000 };
    },
    { wasm, data, variant, depth },
  );
}
