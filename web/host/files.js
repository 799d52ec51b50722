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
