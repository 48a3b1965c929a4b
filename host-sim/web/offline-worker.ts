// The site's service worker. cli/site.ts puts FILES and VERSION before it, so that any change to
// the site changes this script, which is how a browser learns that there is something new.
export {};

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<void>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript's types for a worker cannot stand beside those for a page.
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
/** The page comes first. */
declare const FILES: readonly string[];
declare const VERSION: string;

const { scope } = self.registration;
/** Other sites may share this origin, and so its caches. */
const PREFIX = `picomino ${scope} `;
const CACHE = PREFIX + VERSION;
const ADDRESSES = FILES.map((name) => new URL(name, scope).href);
const [PAGE = scope] = ADDRESSES;

async function keepFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: 'reload' })));
  await self.skipWaiting();
}

async function dropOlderFiles(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, address: string): Promise<Response> {
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepFiles()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderFiles()));
self.addEventListener('fetch', (event) => {
  const asked = event.request.url.replace(/[?#].*/s, '');
  const address = asked === `${scope}index.html` ? PAGE : asked;
  if (ADDRESSES.includes(address)) event.respondWith(answer(event.request, address));
});
