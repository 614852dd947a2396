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
/** By the ending of a file's name. The page's address has none. */
const TYPES: Record<string, string> = {
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
  zip: "application/zip",
};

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

/**
 * A hash vouches for a file's bytes, not for the headers that it was saved with, and a saved file
 * passes from version to version. So a host's mistake would outlast its mending.
 */
function withOwnHeaders(saved: Response, address: string, request: Request): Response {
  const type = address === PAGE ? "text/html" : TYPES[address.split(".").at(-1) ?? ""];
  if (!type) return saved;
  const isWorker = request.destination === "worker";
  const savedType = saved.headers.get("Content-Type")?.replace(/; *charset=utf-8$/i, "");
  // Browsers keep compiled code only for a response that is passed on as it is.
  if (savedType === type && !isWorker) return saved;
  // The page is saved anew with each version, and its headers may be the host's protection.
  const headers = new Headers(address === PAGE ? saved.headers : {});
  headers.set("Content-Type", type.startsWith("text/") ? `${type}; charset=utf-8` : type);
  // A worker takes its policy from its script's headers, which a plain static host leaves out.
  if (isWorker) headers.set("Content-Security-Policy", WORKER_POLICY);
  return new Response(saved.body, { headers });
}

async function respond(request: Request): Promise<Response> {
  const path = request.url.replace(/[?#].*/, "");
  const address = path === `${PAGE}index.html` ? PAGE : path;
  const isOwn = address === PAGE || address.slice(PAGE.length) in RELEASE.files;
  const saved = await lookUp(address, isOwn ? [CACHE] : await otherVersions());
  return saved ? withOwnHeaders(saved, address, request) : fetch(request);
}

/** A page says which version it runs, and hears which version is ready for use offline. */
async function exchangeVersions({ data: version, source }: ExtendableMessageEvent): Promise<void> {
  await fillCache();
  if (version === RELEASE.version) await dropOtherVersionsIfAlone();
  source?.postMessage(RELEASE.version);
}

self.addEventListener("install", (event) =>
  event.waitUntil(fillCache().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(exchangeVersions(event)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(PAGE)) event.respondWith(respond(request));
});

export {};
