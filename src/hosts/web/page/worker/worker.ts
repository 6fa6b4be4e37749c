// Keeps one whole version of the site for when there is no network. The page names its program by content, so an old
// page can never be given a new program.
declare const self: ServiceWorkerGlobalScope;
/** Filled in when the site is put together. `files` starts with the page, and then the program. */
declare const site: { version: string; files: string[] };

const family = `monty ${self.registration.scope} `;
const current = family + site.version;
const [page = "", program = ""] = site.files;
/** On a network that neither answers nor fails, the kept page is used after this long. */
const patience = 3000;

async function install(): Promise<void> {
  const cache = await caches.open(current);
  await cache.addAll(site.files.map((file) => new Request(file, { cache: file === program ? "default" : "reload" })));
  // Halfway through an upload the page may be of another version. The browser tries again at the next visit.
  if (!(await (await cache.match(page))?.text())?.includes(program)) throw new Error("the site is being replaced");
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const kept = (request: RequestInfo): Promise<Response | undefined> => caches.match(request, { cacheName: current });

/** Made afresh, since some hosts redirect the page, and a browser will not show a response that says so. */
const asPage = (text: string): Response =>
  new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });

/** The newest page whose program is there too, or else the kept one. */
async function newestPage(request: Request): Promise<Response> {
  try {
    const signal = AbortSignal.timeout(patience);
    const response = await fetch(page, { cache: "no-cache", signal });
    const text = await response.text();
    const needed = /data-file="([^"]+)"/.exec(text)?.[1];
    if (response.ok && needed && (needed === program || (await fetch(needed, { method: "HEAD", signal })).ok)) {
      return asPage(text);
    }
  } catch {
    // There is no network.
  }
  const older = await kept(page);
  return older ? asPage(await older.text()) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = (request.url.split(/[?#]/)[0] ?? "").slice(self.registration.scope.length);
  if (request.method !== "GET") return;
  if (file === "" || file === page) event.respondWith(newestPage(request));
  else if (site.files.includes(file)) event.respondWith(kept(file).then((response) => response ?? fetch(request)));
});

export {};
