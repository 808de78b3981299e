// The service worker. It keeps one whole version of the site, and answers from that.

/** @type {{ version: string, hashes: Record<string, string> }} Filled in by the build. */
const SITE = JSON.parse("%SITE%");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** Other folders of the host may have caches too, even of this game. */
const FAMILY = `metro-puzzle-jp ${HOME} `;
const CACHE = FAMILY + SITE.version;

/** A file that is missing, or is of another version, fails them all. */
async function keepEverything() {
  const files = Object.entries(SITE.hashes);
  const requests = files.map(([name, integrity]) => {
    return new Request(address(new URL(name, HOME).href), { integrity, cache: "no-cache" });
  });
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * What a file is kept as. The page is the same whatever its link asks for.
 * @param {string} url
 * @returns {string}
 */
function address(url) {
  return url.replace(/[?#].*/, "").replace(/index\.html$/, "");
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const kept = await caches.match(address(request.url), { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepEverything()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
