// Reads the files of this release.
import { RELEASE } from "../built/release.js";

const PATIENCE_MS = 60_000;

/** @type {Set<string>} */
export const addressesRead = new Set();

/** @type {Map<string, ReturnType<typeof readModule>>} */
export const modulesOnDemand = new Map();

/** @type {import("./host.js").Host["asset"]} */
export async function readData(name) {
  if (!Object.hasOwn(RELEASE.data, name)) throw new Error(`This release has no file named ${name}.`);
  return readFile(RELEASE.data[name], { signal: AbortSignal.timeout(PATIENCE_MS) });
}

/**
 * Reads and compiles a wasm.
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
export async function readModule(address, signal) {
  const compiled = async (/** @type {Uint8Array<ArrayBuffer>} */ bytes) => ({ bytes, module: await WebAssembly.compile(bytes) });
  // The browser's cache may hold a copy that it fetched while the file was being uploaded.
  const again = async () => compiled(await readFile(address, { signal, cache: "reload" }));
  return compiled(await readFile(address, { signal })).catch(again);
}

/**
 * A function that reads a wasm at its first call, and again only after a failure.
 * @param {string} address
 */
export function moduleOnDemand(address) {
  const read = () =>
    readModule(address, AbortSignal.timeout(PATIENCE_MS)).catch((error) => {
      modulesOnDemand.delete(address);
      throw error;
    });
  return () => {
    const reading = modulesOnDemand.get(address) ?? read();
    modulesOnDemand.set(address, reading);
    return reading;
  };
}

/**
 * In single.html an address is `#id`, of an element that holds base64.
 * @param {string} address
 * @param {RequestInit} options
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function readFile(address, options) {
  if (address.startsWith("#")) return readEmbedded(address.slice(1));
  addressesRead.add(address);
  const response = await fetch(address, options);
  if (!response.ok) throw fileError("{{page-cause-refused}}".replace("{status}", `${response.status}`), address);
  // Some hosts answer any unknown address with their home page.
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    throw fileError("{{page-cause-web-page}}", address);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} id */
function readEmbedded(id) {
  const element = document.getElementById(id);
  if (!element) throw fileError("{{page-cause-cut-short}}", id);
  const text = atob(element.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * @param {string} words
 * @param {string} address
 */
function fileError(words, address) {
  return new Error(words.replace("{address}", address));
}
