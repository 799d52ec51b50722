import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Calls `attempt` until it returns something, and gives that. */
export async function until(what, attempt, patience = 60_000) {
  for (const start = Date.now(); Date.now() - start < patience; await sleep(50)) {
    const found = await attempt();
    if (found) return found;
  }
  throw new Error(`Timed out waiting until ${what}.`);
}

/** Starts a program in its own process group. `stop` ends it with all that it started. */
export function startGroup([program, ...args], options) {
  const child = spawn(program, args, { detached: true, stdio: "ignore", ...options });
  const stop = () => child.exitCode === null && process.kill(process.platform === "win32" ? child.pid : -child.pid);
  return { child, stop };
}
