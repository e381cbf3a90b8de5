// The service worker. The build puts BUILD above this line: {cache name: {path: hash}}.
// Every file is checked against its hash, so a worker only ever serves its own build.

const SCOPE = self.registration.scope;
// Other projects, and other copies of Wayworn, can share this host.
const PREFIX = `wayworn:${new URL(SCOPE).pathname}:`;
const FILES = new Map(
  Object.entries(BUILD).flatMap(([name, hashes]) =>
    Object.entries(hashes).map(([path, integrity]) => {
      const url = new URL(path, SCOPE).href;
      return [url, { url, integrity, cacheName: PREFIX + name }];
    }),
  ),
);

const LOST = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Wayworn</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<p>Wayworn needs a connection to download itself again. Your saved campaigns are untouched.</p>
<button onclick="location.reload()" style="min-height: 44px">Retry</button>
<script>navigator.serviceWorker.oncontrollerchange = () => location.reload()</script>`;

function cached({ url, cacheName }) {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

function download({ url, integrity }) {
  // The HTTP cache spares a second download on the first visit. A stale copy fails its hash.
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/** Whether there was room. Without it the app still runs online. */
async function keep({ url, cacheName }, response) {
  try {
    await (await caches.open(cacheName)).put(url, response);
    return true;
  } catch {
    // Working offline matters more than starting quickly. The next `fill` has its room.
    await caches.delete(`${PREFIX}snapshot`).catch(() => {});
    return false;
  }
}

async function load(file) {
  const found = await cached(file);
  if (found) return found;
  const response = await download(file);
  await keep(file, response.clone());
  return response;
}

/** Whether every file is now in the cache. Rejects if one cannot be downloaded. */
async function fill() {
  const ensure = async (file) => {
    const found = await cached(file);
    await found?.body?.cancel();
    return Boolean(found) || keep(file, await download(file));
  };
  return (await Promise.all([...FILES.values()].map(ensure))).every(Boolean);
}

async function dropOldCaches() {
  const current = Object.keys(BUILD).map((name) => PREFIX + name);
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !current.includes(name)) await caches.delete(name);
  }
}

/** A file is gone from both the cache and the host, so only a newer build can run. */
async function giveWay(file, clientId) {
  (await self.clients.get(clientId))?.postMessage({ missing: file.url });
  await self.registration.update().catch(() => {}); // Offline, there is nothing to give way to.
  (self.registration.installing ?? self.registration.waiting)?.postMessage("activate");
}

async function respond(event, file) {
  try {
    return await load(file);
  } catch {
    event.waitUntil(giveWay(file, event.clientId));
    if (event.request.mode !== "navigate") return Response.error();
    return new Response(LOST, { status: 503, headers: { "Content-Type": "text/html" } });
  }
}

// One file that cannot be had fails the install, and the build in use stays.
self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldCaches().then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  if (event.data === "activate") self.skipWaiting();
  if (event.data === "fill") {
    event.waitUntil(fill().then((filled) => event.source.postMessage({ filled })));
  }
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = FILES.get(origin + pathname.replace(/\/index\.html$/, "/"));
  if (file && event.request.method === "GET") event.respondWith(respond(event, file));
});
