// Turns a file's bytes into text, a piece at a time.
import { RELEASE, decoderGlue } from "../built/release.js";
import { moduleOnDemand } from "./files.js";

const SLICE_MS = 8;
const decoderModule = moduleOnDemand(RELEASE.wasm.decoder);

/** @type {import("./host.js").Host["decode"]} */
export async function decode(bytes) {
  // An instance for each file, since a wasm's memory never shrinks.
  const bindings = decoderGlue();
  await bindings({ module_or_path: (await decoderModule()).module });
  const decoding = bindings.Decoding.start(bytes);
  if (!decoding) return null;
  for (let sliceEnd = 0; decoding.advance(); ) {
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
  return decoding.finish();
}
