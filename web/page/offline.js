// The page's side of the service worker, which keeps one whole version of the site.

/** @returns {Promise<ServiceWorkerRegistration | undefined>} Not that of a folder further up. */
async function registered() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === new URL(".", location.href).href ? registration : undefined;
}

/**
 * Lets a version that arrived during an earlier visit take over, before any play begins.
 * @returns {Promise<boolean>} Whether one has, so that the page must be loaded again.
 */
export async function takeUpdate() {
  const waiting = (await registered())?.waiting;
  if (!waiting) return false;
  await new Promise((changed) => {
    waiting.addEventListener("statechange", changed);
    waiting.postMessage("take over");
  });
  return true;
}

/**
 * Chromium puts off its own look for a new worker while a page is busy, as a game always is. A
 * worker at a new address is installed at once.
 * @returns {Promise<ServiceWorkerRegistration>}
 */
async function registerTheNewest() {
  const script = await (await fetch("sw.js", { cache: "no-cache" })).text();
  const version = script.match(/"version":"(\w+)"/)?.[1];
  if (!version) throw new Error("the host answered with something else than sw.js");
  return navigator.serviceWorker.register(`sw.js?${version}`);
}

/**
 * @param {ServiceWorkerRegistration | undefined} registration
 * @returns {string} The key of a text.
 */
function news(registration) {
  if (registration?.active) return registration.waiting ? "page.update" : "page.offline";
  const isComing = registration?.installing || registration?.waiting;
  return isComing ? "page.offline_soon" : "page.not_offline";
}

/** @param {(key: string) => void} tell Hears the key of a text whenever there is news. */
export async function keepOffline(tell) {
  const kept = await registered();
  tell(kept ? news(kept) : "page.offline_soon");
  const registration = await registerTheNewest().catch(() => kept);
  const report = () => tell(news(registration));
  // The registration hears of a failed worker just after the worker itself does.
  registration?.installing?.addEventListener("statechange", () => setTimeout(report));
  report();
}
