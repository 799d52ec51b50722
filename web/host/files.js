/* exported readFile */

/**
 * Reads a file of this release. In single.html an address is `#id`, of an element that holds base64.
 * @param {string} address
 * @param {AbortSignal} [signal]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function readFile(address, signal) {
  if (address.startsWith("#")) return readEmbedded(address.slice(1));
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${address}.`);
  // Some hosts answer any unknown address with their home page.
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(`The server sent a web page in place of ${address}.`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} id */
function readEmbedded(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`This file is cut short: it lacks ${id}.`);
  const text = atob(element.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
