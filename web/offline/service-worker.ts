/** Serves the site from a cache that holds one whole version. See docs/offline.md. */

declare const self: ServiceWorkerGlobalScope;
/** From the build: each file's address, relative to this script, and its integrity hash. */
declare const RELEASE: { version: string; files: Record<string, string> };

const PAGE = self.registration.scope;
// Other sites, and other copies of this one, may share the origin and so its caches.
const CACHE_PREFIX = `holdem ${new URL(PAGE).pathname} `;
const CACHE = CACHE_PREFIX + RELEASE.version;
/** Names that the build has hashed. Such a file is the same in every version that has it. */
const HASHED_NAME = /-[A-Z0-9]{8}\.\w+$|^python-[0-9a-f]+\//;
const WORKER_POLICY = "default-src 'self' 'wasm-unsafe-eval'";

async function otherVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

async function lookUp(address: string, cacheNames: string[]): Promise<Response | undefined> {
  for (const cacheName of cacheNames) {
    const response = await caches.match(address, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** The hash turns away a damaged file, an error page, and a file of another version. */
function download(address: string, integrity: string): Promise<Response> {
  return fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
}

/** Stores the files that are missing, and fails unless the version is then whole. */
async function fillCache(): Promise<void> {
  const [cache, others] = await Promise.all([caches.open(CACHE), otherVersions()]);
  const stored = Object.entries(RELEASE.files).map(async ([address, integrity]) => {
    if (await lookUp(address, [CACHE])) return;
    const kept = HASHED_NAME.test(address) ? await lookUp(address, others) : undefined;
    await cache.put(address, kept ?? (await download(address, integrity)));
  });
  await Promise.all(stored);
}

/** A tab of an older version may still need its files, so they stay while any other tab is open. */
async function dropOtherVersionsIfAlone(): Promise<void> {
  const [tabs, others] = await Promise.all([
    self.clients.matchAll({ includeUncontrolled: true }),
    otherVersions(),
  ]);
  const isUpdating = self.registration.installing ?? self.registration.waiting;
  if (isUpdating || tabs.filter(({ url }) => url.startsWith(PAGE)).length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** A worker takes its policy from its script's headers, which a plain static host leaves out. */
function withPolicy(script: Response): Response {
  const policed = new Response(script.body, script);
  policed.headers.append("Content-Security-Policy", WORKER_POLICY);
  return policed;
}

async function respond(request: Request): Promise<Response> {
  const path = request.url.replace(/[?#].*/, "");
  const address = path === `${PAGE}index.html` ? PAGE : path;
  const isOwn = address === PAGE || address.slice(PAGE.length) in RELEASE.files;
  const saved = await lookUp(address, isOwn ? [CACHE] : await otherVersions());
  if (!saved) return fetch(request);
  return request.destination === "worker" ? withPolicy(saved) : saved;
}

/** A page says which version it runs, and hears which version is ready for use offline. */
async function greet({ data: version, source }: ExtendableMessageEvent): Promise<void> {
  await fillCache();
  if (version === RELEASE.version) await dropOtherVersionsIfAlone();
  source?.postMessage(RELEASE.version);
}

self.addEventListener("install", (event) =>
  event.waitUntil(fillCache().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(greet(event)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(PAGE)) event.respondWith(respond(request));
});

export {};
