import { useCallback, useState } from 'react';

/** Returns a function that hands an error from outside React to the error boundary. */
export function useBoundary(): (error: unknown) => void {
  const [, setState] = useState<never>();
  return useCallback(
    (error) =>
      setState(() => {
        throw error;
      }),
    [],
  );
}
