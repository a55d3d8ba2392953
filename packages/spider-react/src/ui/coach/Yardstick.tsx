// How the coach, which follows the hint, did with the same cards.
import { loadGame, saveGame, status, view, type Game } from '@spider-solitaire/core';
import { useCallback, useMemo, type ReactNode } from 'react';
import type { GameSummary } from '../../hook/spider';
import { coachText } from '../../messages/coach';
import type { Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { Button } from '../panels/controls';
import { askToWatch, canWatch } from './help';
import { useSearch } from './use-search';
import { WatchedGame } from './WatchedGame';

function resultWords(coach: Game, own: Game, hasFigures: boolean): Phrase {
  if (status(coach) !== 'won') return panelText('yardstick.lost');
  if (!hasFigures) return panelText('yardstick.won.plain');
  const values = { count: view(coach).moves, yours: view(own).moves };
  return panelText(status(own) === 'won' ? 'yardstick.both' : 'yardstick.won', values);
}

/** Practice begins part-way through a game, so it has no yardstick. */
export function hasYardstick(hasHints: boolean, { purpose }: GameSummary): boolean {
  return hasHints && purpose.type !== 'practice';
}

export function Yardstick({ summary, game }: { summary: GameSummary; game: Game }): ReactNode {
  const { spider } = useSpiderContext();
  const { coachGame, features } = spider;
  const language = useLanguage();
  const coach = useSearch(
    useCallback((signal: AbortSignal) => coachGame(game, { signal }), [coachGame, game]),
  );
  const isKnown = typeof coach === 'object';
  const waiting = coach ? coachText('solver.failed') : panelText('yardstick.playing');
  const sentence = (isKnown ? resultWords(coach, game, features.stats) : waiting)(language);
  return (
    <div className="spider-yardstick" aria-live="polite">
      {isKnown && canWatch(spider, summary) ? (
        <Button
          action="watch-coach"
          look="link"
          note={panelText('challenge.watch.short')(language)}
          onPress={() => askToWatch(spider, summary, { name: 'coach-game', save: saveGame(coach) })}
        >
          {sentence}
        </Button>
      ) : (
        <p dir="auto">{sentence}</p>
      )}
    </div>
  );
}

export function CoachGame({ save }: { save: string }): ReactNode {
  const words = useWords(panelText);
  const loaded = useMemo(() => loadGame(save), [save]);
  return loaded.ok && <WatchedGame title={words('yardstick.title')} game={loaded.value} />;
}
