import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

export const typeOf = (path) => TYPES[extname(path)] ?? "application/octet-stream";

/**
 * The plainest static host: a sub-path, no compression, no CORS headers, no fallback page.
 * `intercept(path, response, request)` may answer instead, by returning true. `root` and
 * `intercept` can be changed on the returned site while it runs.
 */
export async function serve({ root = DIST, base = "/school/games/", port = 0, headers = {}, intercept } = {}) {
  const site = { root, intercept, requests: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (!pathname.startsWith(base)) return response.writeHead(404).end();
    const path = pathname.slice(base.length) || "index.html";
    site.requests.push(path);
    if (await site.intercept?.(path, response, request)) return;
    const body = await readFile(join(site.root, path)).catch(() => undefined);
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": typeOf(path), "content-length": body.length, ...headers }).end(body);
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.stop = () =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return site;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log((await serve({ port: Number(process.env.ON_TARGET_PORT ?? 0) })).url);
}
