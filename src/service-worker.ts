// Keeps a copy of the built editor, so that it opens with no network after the first visit.
import { base, build, files, version } from '$service-worker';

/** The little that is used of a service worker's globals, whose own types clash with a page's. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Caches belong to the whole host, which may have other sites, or this one under other paths. */
const PREFIX = `delvewright ${base}/ `;
const PAGE = `${base}/index.html`;
const KEPT = new Set([...build, ...files]);

/** From the oldest to the newest. */
const ourCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function keepAll(): Promise<void> {
  const cache = await caches.open(PREFIX + version);
  await cache.addAll([new Request(PAGE, { cache: 'reload' }), ...KEPT]);
}

/** An update takes over only when the last tab of the old one has closed, so none misses these. */
async function dropOlder(): Promise<void> {
  const names = await ourCaches();
  const older = names.slice(0, names.indexOf(PREFIX + version));
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function newestCopy(path: string): Promise<Response | undefined> {
  for (const cacheName of (await ourCaches()).reverse()) {
    const copy = await caches.match(path, { cacheName, ignoreVary: true });
    if (copy) return copy;
  }
}

/** From the host whenever it answers, so that an update shows at once. */
async function page(request: Request): Promise<Response> {
  const fresh = await fetch(request).catch(() => undefined);
  const copy = fresh && fresh.status < 500 ? undefined : await newestCopy(PAGE);
  // Some hosts redirect index.html, and a browser refuses a page that still says so.
  return copy ? new Response(copy.body, copy) : (fresh ?? Response.error());
}

self.addEventListener('install', (event) => event.waitUntil(keepAll()));

self.addEventListener('activate', (event) =>
  event.waitUntil(dropOlder().then(() => self.clients.claim())),
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;
  if (pathname === PAGE || pathname === `${base}/`) event.respondWith(page(request));
  // These names hold a hash of the content, so a copy is never stale.
  else if (pathname.startsWith(`${base}/_app/immutable/`) || KEPT.has(pathname))
    event.respondWith(newestCopy(pathname).then((copy) => copy ?? fetch(request)));
});
