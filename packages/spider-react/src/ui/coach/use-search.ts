import { useEffect, useState } from 'react';

export type Search<Answer> = (signal: AbortSignal) => Promise<Answer | null>;

/**
 * The answer of a search, which is undefined until it comes. The search runs whenever another
 * function is given, and is cancelled when the component goes.
 */
export function useSearch<Answer>(search: Search<Answer> | false): Answer | 'failed' | undefined {
  const [found, setFound] = useState<{ search: unknown; answer: Answer | 'failed' }>();
  useEffect(() => {
    if (!search) return;
    const wanted = new AbortController();
    function settle(answer: Answer | 'failed' | null): void {
      if (answer !== null && !wanted.signal.aborted) setFound({ search, answer });
    }
    search(wanted.signal).then(settle, () => settle('failed'));
    return () => wanted.abort();
  }, [search]);
  return found?.search === search ? found.answer : undefined;
}
