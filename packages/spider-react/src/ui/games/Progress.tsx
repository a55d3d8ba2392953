// The records' one line of progress, which is worked out from the moves of the listed games.
import type { Suits } from '@spider-solitaire/core';
import { dealtEarly } from '@spider-solitaire/core/internal';
import { useMemo, type ReactNode } from 'react';
import type { SpiderLibrary } from '../../hook/spider';
import type { Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { useLanguage } from '../../messages/use-words';
import { useSpiderContext } from '../context';

const GAMES_COMPARED = 10;
const FEWEST_GAMES = 3;

function progressWords(library: SpiderLibrary, suits: Suits): Phrase | undefined {
  const games = library
    .games()
    .filter((game) => game.suits === suits && game.ranked && game.outcome !== 'unfinished')
    .slice(0, 2 * GAMES_COMPARED)
    .flatMap(({ id }) => library.game(id) ?? []);
  if (games.length < FEWEST_GAMES) return undefined;
  const recent = games.slice(0, GAMES_COMPARED);
  const values = { early: recent.filter(dealtEarly).length, count: recent.length };
  if (games.length < 2 * GAMES_COMPARED) return panelText('progress.now', values);
  const before = games.slice(GAMES_COMPARED).filter(dealtEarly).length;
  const trend = values.early < before ? 'down' : values.early > before ? 'up' : 'same';
  return panelText(`progress.${trend}`, { ...values, before });
}

export function Progress({ suits }: { suits: Suits }): ReactNode {
  const { library } = useSpiderContext().spider;
  const language = useLanguage();
  const sentence = useMemo(() => progressWords(library, suits), [library, suits]);
  return (
    sentence && (
      <p className="spider-progress" dir="auto">
        {sentence(language)}
      </p>
    )
  );
}
