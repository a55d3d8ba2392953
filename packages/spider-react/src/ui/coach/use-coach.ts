import { useEffect, useState } from 'react';
import type { BoardMessage } from '../../board/selection';
import { offerToLoadAgain } from '../notice-buttons';

type Coach = typeof import('./coach');

let loaded: Coach | undefined;

export async function loadCoach(): Promise<Coach> {
  return (loaded ??= await import('./coach'));
}

/** Loads the coach when it is first wanted. If that fails, the player is offered another try. */
export function useCoach(
  isWanted: boolean,
  onMessage: (message: BoardMessage | null) => void,
): Coach | undefined {
  const [attempts, setAttempts] = useState(0);
  useEffect(() => {
    if (!isWanted || loaded) return;
    const again = (): void => setAttempts(attempts + 1);
    loadCoach().then(again, () => offerToLoadAgain(onMessage, again));
  }, [isWanted, attempts, onMessage]);
  return loaded;
}
