// The one part of a review that looks at the hidden cards, and so waits to be asked.
import type { Game } from '@spider-solitaire/core';
import { stepCount } from '@spider-solitaire/core/internal';
import { useEffect, useState, type ReactNode } from 'react';
import { useLatest } from '../../board/hooks';
import { adviceText } from '../../messages/advice';
import { reviewText } from '../../messages/review';
import { useWords } from '../../messages/use-words';
import { isGameUnfinished, lastWinnableStep, markUnfinished } from '../../session/review';
import { useSpiderContext } from '../context';
import { Button, Group } from '../dialogs/controls';

interface HindsightProps {
  id: string;
  game: Game;
  onStep(step: number): void;
}

export function Hindsight({ id, game, onStep }: HindsightProps): ReactNode {
  const { session } = useSpiderContext();
  const words = useWords(reviewText);
  const adviceWords = useWords(adviceText);
  const [answer, setAnswer] = useState<number | 'unasked' | 'searching' | 'none' | 'failed'>(
    'unasked',
  );
  const show = useLatest(onStep);

  useEffect(() => {
    if (answer !== 'searching') return;
    const wanted = new AbortController();
    lastWinnableStep(game, wanted.signal).then(
      (step) => {
        if (step === undefined || wanted.signal.aborted) return;
        setAnswer(step ?? 'none');
        // Only an answer is help.
        if (step === null) return;
        markUnfinished(session, id, { helped: true });
        show.current(step);
      },
      () => setAnswer('failed'),
    );
    return () => wanted.abort();
  }, [session, id, game, answer, show]);

  function sentence(): string {
    if (answer === 'unasked') {
      return words(isGameUnfinished(session, id) ? 'hindsight.cost' : 'hindsight.free');
    }
    if (answer === 'searching' || answer === 'failed') return adviceWords(`solver.${answer}`);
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
