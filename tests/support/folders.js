import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An empty folder outside the checkout, removed when test `t` ends. */
export function newFolder(t) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "draughts-")));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
