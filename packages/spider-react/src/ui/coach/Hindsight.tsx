// The one part of a review that looks at the hidden cards, and so waits to be asked.
import type { Game } from '@spider-solitaire/core';
import { stepCount } from '@spider-solitaire/core/internal';
import { useEffect, useState, type ReactNode } from 'react';
import { useLatest } from '../../board/hooks';
import { coachText } from '../../messages/coach';
import { panelText } from '../../messages/panels';
import { useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { Button, Group } from '../panels/controls';

interface HindsightProps {
  game: Game;
  isUnfinished: boolean;
  onStep(step: number): void;
}

export function Hindsight({ game, isUnfinished, onStep }: HindsightProps): ReactNode {
  const { lastWinnableStep } = useSpiderContext().spider;
  const words = useWords(panelText);
  const coachWords = useWords(coachText);
  const [answer, setAnswer] = useState<number | 'unasked' | 'searching' | 'none' | 'failed'>(
    'unasked',
  );
  const show = useLatest(onStep);

  useEffect(() => {
    if (answer !== 'searching') return;
    const wanted = new AbortController();
    lastWinnableStep(game, { signal: wanted.signal }).then(
      (step) => {
        if (wanted.signal.aborted) return;
        setAnswer(step ?? 'none');
        if (step !== null) show.current(step);
      },
      () => setAnswer('failed'),
    );
    return () => wanted.abort();
  }, [lastWinnableStep, game, answer, show]);

  function sentence(): string {
    if (answer === 'unasked') {
      return words(isUnfinished ? 'hindsight.cost' : 'hindsight.free');
    }
    if (answer === 'searching' || answer === 'failed') return coachWords(`solver.${answer}`);
    if (answer === 'none') return words('hindsight.none');
    if (answer === stepCount(game)) return words('hindsight.still');
    return words(answer > 0 ? 'hindsight.last' : 'hindsight.start', { step: answer });
  }

  function press(): void {
    if (typeof answer === 'number') onStep(answer);
    else setAnswer(answer === 'searching' ? 'unasked' : 'searching');
  }

  const label = typeof answer === 'number' ? 'show' : answer === 'searching' ? 'cancel' : 'ask';
  return (
    <Group title={words('hindsight.title')}>
      <p className="spider-hindsight" aria-live="polite" dir="auto">
        {sentence()}
      </p>
      <Button action="hindsight" icon="show" onPress={press}>
        {words(label === 'cancel' ? 'review.cancel' : `hindsight.${label}`)}
      </Button>
    </Group>
  );
}
