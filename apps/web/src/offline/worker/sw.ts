import { addPlugins, matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { mendPath } from '../../page/mend-path.ts';

declare const self: ServiceWorkerGlobalScope;

const TAKE_OVER = 'take-over';
/** Shown for the moment that the new version needs to take over. */
const RELOADING = `<!doctype html><link rel="icon" href="icon.svg"><body style="background:#0f3528">
<script>setTimeout(() => location.reload(), 100)</script>`;

function isGamePage(url: string): boolean {
  return url.replace(/(index\.html)?([?#].*)?$/, '') === self.registration.scope;
}

/** Whether no game is open, apart from the one that this request reloads. */
async function isOnlyGame({ cache }: Request): Promise<boolean> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const isReload = cache === 'no-cache' || cache === 'reload';
  return pages.filter(({ url }) => isGamePage(url)).length <= Number(isReload);
}

/** A browser never starts a waiting version on a reload, and a phone's tab is never closed. */
async function updateOrServe(request: Request, waiting: ServiceWorker): Promise<Response> {
  if (!(await isOnlyGame(request))) return (await matchPrecache('index.html')) ?? fetch(request);
  waiting.postMessage(TAKE_OVER);
  return new Response(RELOADING, { headers: { 'content-type': 'text/html' } });
}

// A new version waits while any game is open, because taking over deletes the old version's files.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { waiting } = self.registration;
  if (waiting && request.mode === 'navigate' && isGamePage(request.url)) {
    event.respondWith(updateOrServe(request, waiting));
  }
});

// This does what 404.html does, but with no network, and on a host that has a page of its own.
self.addEventListener('fetch', (event) => {
  const meant = event.request.mode === 'navigate' && mendPath(event.request.url);
  if (meant && isGamePage(meant)) event.respondWith(Response.redirect(meant));
});

self.addEventListener('message', ({ data }) => {
  if (data === TAKE_OVER) void self.skipWaiting();
});

// The tab of the first visit needs the cache too, for what it loads later.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// The browser's own cache may hold a wrong answer too, which would fail every later install.
addPlugins([
  { requestWillFetch: async ({ request }) => new Request(request, { cache: 'no-cache' }) },
]);

// Only the listed files are answered, so Storybook and anything else beside the game is left alone.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/^/] });
