import { useEffect, useLayoutEffect } from 'react';

/** A layout effect, without the warning that React 18 gives for one on the server. */
export const useClientEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;
