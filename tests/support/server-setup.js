import { BLANK_PATH } from "./page-pool.js";
import { serve } from "./server.js";

function intercept(path, response) {
  // An asset's name contains its hash. Caching lets a reused page keep its compiled script and parsed styles.
  if (path.startsWith("assets/")) response.setHeader("cache-control", "max-age=3600");
  return path === BLANK_PATH && response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html>");
}

/** Serves dist/ for the whole run. Workers read the configuration afresh and so find its address. */
export default async function setUp() {
  const site = await serve({ port: Number(process.env.ON_TARGET_PORT ?? 0), intercept });
  process.env.ON_TARGET_URL = site.url;
  return site.stop;
}
