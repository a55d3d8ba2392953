import { precacheAndRoute } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

const TAKE_OVER = 'take-over';

function isGamePage(url: string): boolean {
  return url.replace(/(index\.html)?([?#].*)?$/, '') === self.registration.scope;
}

/** Starts the waiting version, if the page that is reloading is the only one with a game on it. */
async function updateOrServe(request: Request, waiting: ServiceWorker): Promise<Response> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const others = pages.filter(({ url }) => isGamePage(url)).length - Number(isReload(request));
  if (others > 0)
    return (await caches.match('index.html', { ignoreSearch: true })) ?? fetch(request);
  waiting.postMessage(TAKE_OVER);
  return new Response('', { headers: { 'content-type': 'text/html', refresh: '0' } });
}

function isReload({ cache }: Request): boolean {
  return cache === 'no-cache' || cache === 'reload';
}

// A new version waits while any game is open, because taking over deletes the old version's files.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { waiting } = self.registration;
  if (waiting && request.mode === 'navigate' && isGamePage(request.url)) {
    event.respondWith(updateOrServe(request, waiting));
  }
});

self.addEventListener('message', ({ data }) => {
  if (data === TAKE_OVER) void self.skipWaiting();
});

// The tab of the first visit needs the cache too, for what it loads later.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Only the listed files are answered, so Storybook and anything else beside the game is left alone.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
