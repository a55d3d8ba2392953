/** Calls back now and whenever the page is shown or hidden. Returns what stops it. */
export function watchPage(
  onSeen: (seen: boolean) => void,
  onStorage: (key: string | null) => void,
): () => void {
  const look = (event?: Event): void =>
    onSeen(event?.type !== 'pagehide' && document.visibilityState !== 'hidden');
  const listeners: [EventTarget, string, (event: Event) => void][] = [
    [document, 'visibilitychange', look],
    [window, 'pagehide', look],
    [window, 'pageshow', look],
    [window, 'storage', (event) => onStorage((event as StorageEvent).key)],
  ];
  for (const [target, type, listener] of listeners) target.addEventListener(type, listener);
  look();
  return () => {
    for (const [target, type, listener] of listeners) target.removeEventListener(type, listener);
  };
}
