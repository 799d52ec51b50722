import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./paths.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * A plain static host on loopback: the site under a sub-path, with no CORS or cache headers.
 * A test may change these fields of the result at any time:
 * - `root`: the folder served under `base`.
 * - `headers`: added to every answer.
 * - `pages`: HTML by absolute path, for host pages.
 * - `intercept(path, response)`: returns true if it has answered.
 * - `down`: true drops every connection.
 * `requests` lists what was answered, as `{ path, status, gzipped }`.
 */
export async function serve({ root = DIST, base = "/games/draughts/", headers = {}, pages = {}, intercept } = {}) {
  const site = { root, base, headers, pages, intercept, down: false, requests: [] };

  async function contents(path) {
    if (path in site.pages) return { body: site.pages[path], type: TYPES[".html"] };
    if (!path.startsWith(base)) return null;
    const file = join(site.root, path.slice(base.length) || "index.html");
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    return readFile(file).then(
      (body) => ({ body, type }),
      () => null,
    );
  }

  const server = createServer(async (request, response) => {
    if (site.down) return request.socket.destroy();
    const path = new URL(request.url, site.origin).pathname;
    if (site.intercept?.(path, response)) return;
    const found = await contents(path);
    const status = found ? 200 : 404;
    const body = found?.body ?? "Not found";
    site.requests.push({
      path,
      status,
      get gzipped() {
        return gzipSync(body).length;
      },
    });
    response.writeHead(status, { "content-type": found?.type ?? "text/plain", ...site.headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  site.origin = `http://127.0.0.1:${server.address().port}`;
  site.url = site.origin + base;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
