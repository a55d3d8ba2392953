/** Caches the site for offline play, once the page has what it needs for the first move. */
export function workOffline(): void {
  if (!import.meta.env.PROD) return;
  addEventListener('load', async () => {
    try {
      await navigator.serviceWorker.register('./sw.js');
    } catch {
      // Plain HTTP and blocked storage allow no service worker. The game plays online without one.
    }
  });
}
