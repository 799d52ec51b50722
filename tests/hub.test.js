// `cargo xtask hub`, as a Hub client sees it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";
import { ROOT, TARGET } from "./support/paths.js";
import { hubScript } from "./support/rules.js";

const HUB_LINE = /^(id|param|wait|ready|pong|info|done|error)( [a-z-]+=("[^"]*"|\S+))*$/;
/** Only the tables know that this is a win. */
const ENDING = `pos pos=Weeb${"e".repeat(45)}WW`;

function startHub(t) {
  const child = spawn(join(TARGET, "debug/xtask"), ["hub"], { cwd: ROOT });
  t.after(() => child.kill());
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  /** Sends `commands`, and returns the lines up to the first that starts with `last`, or else to the end. */
  async function ask(commands, last) {
    child.stdin.write(`${commands}\n`);
    const heard = [];
    for (let line; (line = (await lines.next()).value) !== undefined; ) {
      assert.match(line, HUB_LINE);
      heard.push(line);
      if (last && line.startsWith(last)) return heard.join("\n");
    }
    assert.ok(!last, `it ended before saying ${last}: ${complaints}`);
    return heard.join("\n");
  }
  // This comes only when all who share its standard error have ended.
  return { ask, closed: once(child, "close") };
}

/** A search's last word, without its times. */
const verdict = (lines) => lines.trim().split("\n").slice(-2).join(" ").replace(/ time=\S+ nps=\S+/, "");

test("the site's engine plays through Hub as the native one does", { timeout: 300_000 }, async (t) => {
  const { ask, closed } = startHub(t);
  assert.match(await ask("hub", "wait"), /^id name=Draughts-in-browser /);

  // A search short enough for one slice is the same everywhere, given the same weights, tables and draws.
  const shuffle = `pos pos=BBBB${"e".repeat(28)}W moves="${"1-5 32-28 5-1 28-32 ".repeat(14)}"`;
  const ours = "set-param name=book value=false\nlevel nodes=3000";
  for (const commands of [
    `set-param name=variant value=english\n${ours}\npos moves="11-15 23-19"\ngo think`,
    `set-param name=variant value=english\n${ours}\n${shuffle}\ngo think`,
    `set-param name=variant value=english\nset-param name=draws value=official\n${ours}\npos pos=BBBB${"e".repeat(28)}W moves="1-5 32-28 5-1 28-32 1-5 32-28 5-1"\ngo think`,
    `set-param name=variant value=normal\n${ours}\npos moves="32-28"\ngo think`,
    `set-param name=large-tables value=false\ninit\nlevel depth=2\n${ENDING}\ngo analyze`,
    `set-param name=large-tables value=true\ninit\n${ours}\npos pos=Weeb${"e".repeat(42)}wwwee\ngo think`,
  ]) {
    assert.equal(verdict(await ask(`new-game\n${commands}`, "done")), verdict(hubScript(commands)), commands);
  }

  assert.match(await ask("pos start\nlevel time=1 inc=0.01\ngo think", "done"), /score=.*\ndone move=3\d-\d+/);
  await ask("level infinite\ngo analyze", "info");
  assert.doesNotMatch(await ask("ping", "pong"), /done/);
  assert.match(await ask("stop", "done"), /done move=3\d-\d+/);

  for (const [commands, cause] of [
    ["go ponder", /opponent's time/],
    ["set-param name=level value=easy", /plays only hard/],
    ["set-param name=data value=package.json", /damaged/],
    ["pos pos=Wbw", /50 squares/],
  ]) {
    assert.match(await ask(commands, "error"), cause);
  }
  assert.equal(await ask("quit"), "");
  assert.deepEqual(await closed, [0, null]);
});
