// Opens a session, and tells it what the page does.
import { useState } from 'react';
import { useClientEffect } from '../board/hooks';
import { listen, windowOf } from '../board/listen';
import type { Session } from '../session/session';

function useIsInView(element: HTMLElement | null): boolean {
  const [isInView, setInView] = useState(true);
  useClientEffect(() => {
    const Observer = element && windowOf(element).IntersectionObserver;
    if (!Observer) return;
    const sight = new Observer((entries) => setInView(entries.at(-1)!.isIntersecting));
    sight.observe(element);
    return () => {
      sight.disconnect();
      // A board that has gone cannot be seen either. The next one reports at once.
      setInView(false);
    };
  }, [element]);
  return isInView;
}

/** Returns the window that `element` is drawn in. */
export function usePage(
  session: Session,
  storageKey: string | null,
  element: HTMLElement | null,
): Window | undefined {
  const page = element ? windowOf(element) : typeof window === 'undefined' ? undefined : window;
  const isInView = useIsInView(element);

  useClientEffect(() => {
    session.open(page!);
    return () => session.close();
  }, [session, page]);

  useClientEffect(() => {
    const isShown = (): boolean => page!.document.visibilityState !== 'hidden';
    function onShownOrHidden({ type }: Event): void {
      const isSeen = type !== 'pagehide' && isShown();
      void (isSeen ? session.refresh() : session.flush());
      session.setConditions({ isInSight: isSeen && isInView });
    }
    session.setConditions({ isInSight: isShown() && isInView });
    return listen(page!, {
      visibilitychange: onShownOrHidden,
      pagehide: onShownOrHidden,
      pageshow: onShownOrHidden,
      online: () => void session.refresh(),
      storage({ key, newValue }) {
        if (newValue !== null && key?.startsWith(`${storageKey}:`)) void session.refresh();
      },
    });
  }, [session, storageKey, page, isInView]);
  return page;
}
