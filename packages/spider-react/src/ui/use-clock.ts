import { useCallback, useSyncExternalStore } from 'react';
import type { Session } from '../session/types';

/** The clock, in whole seconds. Given a window, whose timers it uses, it renders again each second. */
export function useClock(session: Session, timers: Window | undefined): number {
  const subscribe = useCallback(
    (onChange: () => void) => {
      let timer: number | undefined;
      function tick(): void {
        onChange();
        timers?.clearTimeout(timer);
        if (!session.getState().isClockRunning) return;
        timer = timers?.setTimeout(tick, 1005 - (session.elapsedMs() % 1000));
      }
      const unsubscribe = session.subscribe(tick);
      tick();
      return () => {
        unsubscribe();
        timers?.clearTimeout(timer);
      };
    },
    [session, timers],
  );
  const seconds = (): number => Math.floor(session.elapsedMs() / 1000);
  return useSyncExternalStore(subscribe, seconds, () => 0);
}
