// Runs the given test files side by side. `node --test` would start them in the order of the alphabet.
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { run } from "node:test";
import { spec } from "node:test/reporters";

/** These start first, so that no long file is left running alone at the end. */
const LONGEST_FIRST = ["soak", "screens", "other-browsers", "offline", "whole-games", "play", "engine", "keyboard"];

function rank(file) {
  const place = LONGEST_FIRST.indexOf(basename(file, ".test.js"));
  return place < 0 ? LONGEST_FIRST.length : place;
}

const files = process.argv.slice(2).sort((a, b) => rank(a) - rank(b));
if (files.length === 0) throw new Error("Give the test files to run, or use `cargo xtask test browser`.");

// One more file than there are cores fills the gaps in which a file waits.
run({ files, concurrency: availableParallelism() + 1 })
  .on("test:fail", () => (process.exitCode = 1))
  .compose(new spec())
  .pipe(process.stdout);
