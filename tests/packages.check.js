// Checks the last commit as others get it. It builds everything afresh, so it runs only on demand.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { newPage } from "./support/browser.js";
import { newFolder } from "./support/folders.js";
import { button, tapRoute, waitForState, waitForTurnAfter } from "./support/game.js";
import { ROOT } from "./support/paths.js";
import { freePort, startGroup, until } from "./support/processes.js";

const REPOSITORY = pathToFileURL(ROOT).href.replace(/\/$/, "");
const BUILD_PATIENCE_MS = 30 * 60_000;
const env = { ...process.env, CARGO_TARGET_DIR: undefined };

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

function clone(t) {
  const folder = newFolder(t);
  run(folder, "git", "clone", REPOSITORY, ".");
  return folder;
}

test("a clone serves the game and prints its address", async (t) => {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}/`;
  const folder = clone(t);
  const { child, stop } = startGroup(["cargo", "xtask", "serve", "--port", port], { cwd: folder, env, stdio: "pipe" });
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
  try {
    await until("it serves", () => printed.includes(address) || child.exitCode !== null, BUILD_PATIENCE_MS);
    assert.equal(child.exitCode, null, printed);
    await until("it answers", () => fetch(address).catch(() => null));
    const page = await newPage(t);
    await page.goto(address);
    await button(page, "Play").click();
    const { fen } = await waitForState(page, "human");
    await tapRoute(page, [11, 15]);
    assert.match((await waitForTurnAfter(page, fen)).fen, /^B:.*,15$/);
    assert.equal(run(folder, "git", "status", "--porcelain"), "");
  } finally {
    stop();
  }
});

test("cargo install --git gives a working draughts", (t) => {
  const folder = newFolder(t);
  run(folder, "cargo", "install", "--git", REPOSITORY, "--root", folder, "draughts-cli");
  const counted = run(folder, join(folder, "bin/draughts"), "perft", "--variant", "english", "--depth", "5");
  assert.match(counted.trim().split("\n").at(-1), /^7361\b/);
});

test("the core crate packages, and the package passes its doctests", (t) => {
  const folder = clone(t);
  run(folder, "cargo", "package", "--package", "draughts-core");
  const packages = join(folder, "target/package");
  const archive = readdirSync(packages).find((name) => name.endsWith(".crate"));
  const elsewhere = newFolder(t);
  run(elsewhere, "tar", "--extract", "--strip-components=1", "--file", join(packages, archive));
  assert.match(run(elsewhere, "cargo", "test", "--doc"), /test result: ok\. [1-9]/);
});
