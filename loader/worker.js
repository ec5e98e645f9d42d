// The service worker. It keeps one whole release in a cache of its own and answers from that.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Other sites, and other copies of this one, may share the origin. A scope holds no spaces.
const PREFIX = `on-target ${scope} `;
const CACHE = PREFIX + RELEASE.name;
// These are stored unpacked, which every later start is quicker for.
const NEEDED_TO_START = /app\.wasm\.|-first\./;

worker.addEventListener("install", (event) => event.waitUntil(store()));

// The very first visit must be able to fetch its word list offline too.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take-over" ? worker.skipWaiting() : greet(event));
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || "index.html";
  if (namesItsContent(path) || RELEASE.files.includes(path)) event.respondWith(answer(path, event.request));
});

/**
 * @param {string} path
 * @param {Request} request
 */
async function answer(path, request) {
  return (await stored(path).catch(() => undefined)) ?? fetch(request);
}

/**
 * Any release's copy of an asset will do, which lets a tab still on the last release find its own.
 * @param {string} path
 */
function stored(path) {
  return caches.match(scope + path, namesItsContent(path) ? {} : { cacheName: CACHE });
}

/** @param {string} path */
function namesItsContent(path) {
  return path.startsWith("assets/");
}

/** Stores every file of this release, or none. */
async function store() {
  const files = await Promise.all(RELEASE.files.map(async (path) => ({ path, response: await obtain(path) })));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(files.map(({ path, response }) => cache.put(scope + path, response)));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** @param {string} path */
async function obtain(path) {
  const unchanged = namesItsContent(path) && (await stored(path));
  if (unchanged) return unchanged;

  const response = await fetch(scope + path, { cache: "reload", integrity: RELEASE.integrity[path] });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  const body = await response.blob();
  // Some hosts add to the pages they serve, so a page is known by its label and not by its hash.
  if (path.endsWith(".html") && !(await body.text()).includes(RELEASE.name)) {
    throw new Error(`${path} is from another release`);
  }
  if (NEEDED_TO_START.test(path)) {
    const headers = {
      "content-type": path.includes(".wasm") ? "application/wasm" : "text/plain",
      "on-target-unpacked": "yes",
    };
    return new Response(await new Response(body.stream().pipeThrough(new DecompressionStream("gzip"))).blob(), {
      headers,
    });
  }
  // A new response forgets any redirect, which a navigation would refuse.
  return new Response(body, { headers: response.headers });
}

/**
 * A page has said which release it runs. Tells it whether it can be played offline.
 * @param {ExtendableMessageEvent} event
 */
async function greet({ data: release, source: page }) {
  // Another site on this origin may have cleared every cache.
  try {
    if (!(await caches.has(CACHE))) await store();
  } catch {
    return page?.postMessage("failed");
  }
  if (release === RELEASE.name) await dropOldReleases();
  page?.postMessage("saved");
}

async function dropOldReleases() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const names = await caches.keys();
  const anotherTab = tabs.filter((tab) => tab.url.startsWith(scope)).length > 1;
  if (anotherTab || worker.registration.installing || worker.registration.waiting) return;
  const old = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}
