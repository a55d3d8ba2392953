import type { Game } from '@spider-solitaire/core';
import { stepCount, type Miss, type ReviewSoFar } from '@spider-solitaire/core/internal';
import { useEffect, useState } from 'react';
import { useSpiderContext } from '../context';

type Phase = 'running' | 'done' | 'stopped' | 'failed';

export interface Reviewing {
  review: ReviewSoFar;
  misses: readonly Miss[];
  phase: Phase;
  setPhase(to: Phase): void;
}

const NOTHING_YET: ReviewSoFar = { chances: [], mistakes: [], luck: [], reached: 0 };

/** A game's review as it fills in: the chances, then the decisions, and then the missed goals. */
export function useReview(game: Game): Reviewing {
  const { review: reviewGame, missedGoals } = useSpiderContext().spider;
  const [review, setReview] = useState(NOTHING_YET);
  const [misses, setMisses] = useState<readonly Miss[]>([]);
  const [phase, setPhase] = useState<Phase>('running');
  useEffect(() => {
    if (phase !== 'running') return;
    const wanted = new AbortController();
    const { signal } = wanted;
    async function run(): Promise<void> {
      const whole = await reviewGame(game, { signal, onProgress: setReview });
      if (!whole) return;
      setReview({ ...whole, reached: stepCount(game) });
      const missed = await missedGoals(game, { signal });
      if (!missed) return;
      setMisses(missed);
      setPhase('done');
    }
    run().catch(() => signal.aborted || setPhase('failed'));
    return () => wanted.abort();
  }, [reviewGame, missedGoals, game, phase]);
  return { review, misses, phase, setPhase };
}
