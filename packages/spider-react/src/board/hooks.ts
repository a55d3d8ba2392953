import { useEffect, useLayoutEffect, useRef } from 'react';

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
