// The day's three puzzles. The date picks them from the player's ended games, so nothing is stored.
import type { Suits } from '@spider-solitaire/core';
import { isPuzzle, localDate } from '@spider-solitaire/core/internal';
import { useCallback, useState, type ReactNode } from 'react';
import type { Spider } from '../../hook/spider';
import { coachText } from '../../messages/coach';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import type { OpenPuzzle } from '../../panels';
import { puzzleFrom } from '../coach/PuzzlePage';
import { useSearch } from '../coach/use-search';
import { useSpiderContext } from '../context';
import { openOnTop } from '../navigation';
import { Button, Group, Note } from '../panels/controls';

const PUZZLES_A_DAY = 3;
/** A good player's games have few puzzles, and the search must end. */
const MOST_GAMES_SEARCHED = 12;
const DAY_MS = 86_400_000;

function turned<T>(items: readonly T[], by: number): T[] {
  return items.map((_, index) => items[(index + by) % items.length]!);
}

type DailyPuzzle = OpenPuzzle & { suits: Suits };

/** One from each game in turn. A game that ended today only fills up, so the day's three stay. */
async function puzzlesOn(
  date: string,
  { library, missedGoals }: Pick<Spider, 'library' | 'missedGoals'>,
  signal: AbortSignal,
): Promise<DailyPuzzle[] | null> {
  const day = Math.floor(Date.parse(date) / DAY_MS);
  const ended = library
    .games()
    .filter(({ outcome, purpose }) => outcome !== 'unfinished' && purpose.type !== 'practice')
    .sort((a, b) => a.at - b.at);
  const earlier = ended.filter(({ at }) => localDate(at) < date);
  const picked: DailyPuzzle[] = [];
  for (const games of [turned(earlier, day * PUZZLES_A_DAY), ended.slice(earlier.length)]) {
    const spare: DailyPuzzle[] = [];
    for (const from of games.slice(0, MOST_GAMES_SEARCHED)) {
      const game = picked.length < PUZZLES_A_DAY && library.game(from.id);
      if (!game) continue;
      const misses = await missedGoals(game, { signal });
      if (!misses) return null;
      for (const [index, miss] of turned(misses.filter(isPuzzle), day).entries()) {
        (index === 0 ? picked : spare).push({ ...puzzleFrom(game, miss), suits: from.suits });
      }
    }
    picked.push(...spare);
  }
  return picked.slice(0, PUZZLES_A_DAY);
}

export function DailyPuzzles({ today }: { today: string }): ReactNode {
  const { spider } = useSpiderContext();
  const { missedGoals } = spider;
  const language = useLanguage();
  const words = useWords(panelText);
  // Every save makes another library, which must not start the search again.
  const [library] = useState(spider.library);
  const puzzles = useSearch(
    useCallback(
      (signal: AbortSignal) => puzzlesOn(today, { library, missedGoals }, signal),
      [today, library, missedGoals],
    ),
  );
  const waiting = puzzles ? coachText('solver.failed') : panelText('puzzle.daily.searching');
  const list = Array.isArray(puzzles) ? puzzles : [];
  return (
    <div
      className="spider-daily-puzzles"
      data-found={Array.isArray(puzzles) ? list.length : undefined}
    >
      <Group title={words('puzzle.daily')}>
        <div className="spider-tiles">
          {list.map(({ goal, suits }, first) => (
            <Button
              key={first}
              action="puzzle"
              look="tile"
              icon="puzzle"
              note={tableText('level', { count: suits })(language)}
              onPress={() => openOnTop(spider, { name: 'puzzles', puzzles: list, first })}
            >
              {words(`puzzle.${goal}`)}
            </Button>
          ))}
        </div>
        {list.length === 0 && (
          <Note>
            {(Array.isArray(puzzles) ? panelText('puzzle.daily.none') : waiting)(language)}
          </Note>
        )}
      </Group>
    </div>
  );
}
