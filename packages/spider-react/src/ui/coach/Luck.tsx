// The swings that no decision made: what a turned card or a deal happened to bring.
import { gameAt, view, type Game, type Review } from '@spider-solitaire/core';
import { changeBetween } from '@spider-solitaire/core/internal';
import { useMemo, type ReactNode } from 'react';
import { joined, type Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { cardName } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { Group } from '../panels/controls';

function luckWords(game: Game, { step, change }: Review['luck'][number]): Phrase {
  const after = gameAt(game, step);
  const shown = changeBetween(gameAt(after, step - 1), after);
  const kind = change < 0 ? 'bad' : 'good';
  if (shown.type !== 'step' || shown.step.type === 'deal') return panelText(`luck.${kind}.deal`);
  const { columns } = view(after);
  const cards = shown.turned.map((column) => cardName(columns[column]!.at(-1)!.face!));
  return panelText(`luck.${kind}.card`, { card: joined(cards, ', ') });
}

interface LuckProps {
  game: Game;
  luck: Review['luck'];
  onStep(step: number): void;
}

export function Luck({ game, luck, onStep }: LuckProps): ReactNode {
  const language = useLanguage();
  const words = useWords(panelText);
  const sentences = useMemo(() => luck.map((swing) => luckWords(game, swing)), [game, luck]);
  if (luck.length === 0) return null;
  return (
    <Group title={words('review.luck')}>
      <div className="spider-list">
        {luck.map(({ step, change }, index) => (
          <button
            key={step}
            type="button"
            className="spider-button spider-row spider-finding"
            data-action="luck"
            onClick={() => onStep(step)}
          >
            <span dir="auto">{words('review.at', { step })}</span>{' '}
            <span>
              {words(change < 0 ? 'review.loss' : 'review.gain', {
                change: Math.round(Math.abs(change) * 100),
              })}
            </span>{' '}
            <span dir="auto">{sentences[index]!({ ...language, isShort: true })}</span>
          </button>
        ))}
      </div>
    </Group>
  );
}
