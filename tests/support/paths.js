import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(ROOT, process.env.DRAUGHTS_DIST ?? "dist");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** The path in an environment variable, or else of the first of `names` on the PATH. */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return process.env[variable] ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
