// Keeps the site for playing offline. The export puts VERSION and FILES above this line.
// Stored games are in localStorage, which a service worker cannot touch.

// Other sites may share this origin, and its caches.
const PREFIX = `coverdisc ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const PATIENCE = 4000;
const address = (path) => new URL(path, registration.scope).href;
const PAGE = address("index.html");

async function keep(cache, path) {
  // The runtime's paths hold its version, so a copy from anywhere is the right one.
  const lasting = path.startsWith("runtime/");
  const response =
    (lasting && (await caches.match(path))) ||
    (await fetch(path, { cache: lasting ? "default" : "no-cache" }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A new response, since one that was redirected may not answer a visit.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(path, new Response(await response.blob(), { headers }));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((path) => keep(cache, path)));
  await skipWaiting();
}

async function dropOlderUploads() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

const kept = (url) => caches.match(url, { cacheName: CACHE });

// The server is asked first, so that a new upload is seen at once.
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response?.ok || response?.type === "opaqueredirect") return response;
  return (await kept(PAGE)) ?? fresh;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOlderUploads()));
addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET") return;
  if (url === PAGE || url === registration.scope) {
    event.respondWith(newestPage(event.request));
  } else if (FILES.some((path) => address(path) === url)) {
    event.respondWith(kept(url).then((response) => response ?? fetch(event.request)));
  }
});
