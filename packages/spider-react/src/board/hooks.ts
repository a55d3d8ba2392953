import {
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useSyncExternalStore,
} from 'react';

/** A layout effect, without the warning that React 18 gives for one on the server. */
export const useClientEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** Holds the value from the last render, for listeners that are added once. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useClientEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** Compares plain data by value. Core makes a new view of every pile for each position. */
export function hasSameData(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Keeps the identity of a value for as long as its key is the same. */
export function useStable<T>(value: T, key = JSON.stringify(value)): T {
  return useMemo(() => value, [key]);
}

/** A clock in whole seconds. Given a window, whose timers it uses, it renders again each second. */
export function useSeconds(readMs: () => number, timers: Window | undefined): number {
  const subscribe = useCallback(
    (onChange: () => void) => {
      let timer: number | undefined;
      function tick(): void {
        onChange();
        timer = timers?.setTimeout(tick, 1005 - (readMs() % 1000));
      }
      tick();
      return () => timers?.clearTimeout(timer);
    },
    [readMs, timers],
  );
  const seconds = (): number => Math.floor(readMs() / 1000);
  return useSyncExternalStore(subscribe, seconds, () => 0);
}
