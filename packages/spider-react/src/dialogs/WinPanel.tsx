import type { ReactNode } from 'react';
import type { Game } from '#core/rules/game';
import { score } from '#core/rules/status';
import { SPIDER_PATH } from '../art/spider';
import { useKept, useSurroundings, useWords } from '../component/context';
import type { Best } from '../keeping/types';
import { dialogText } from '../messages/dialogs';
import { formatDuration } from '../messages/duration';
import { tableText } from '../messages/table';
import { Button } from './parts/Button';
import { Figures, type Figure } from './parts/Figures';
import { gameName } from './parts/game-name';
import { useSummary } from './parts/use-summary';
import { Panel } from './shell/Panel';

const MEDAL = (
  <svg className="spider-medal" viewBox="-7 -7 38 38" aria-hidden>
    <path d={SPIDER_PATH} />
  </svg>
);

export function WinPanel({ game }: { game: Game }): ReactNode {
  const { controller, language } = useSurroundings();
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const bests = useKept((kept) => kept.bests);
  const helped = useKept((kept) => kept.helped);
  const { wins, currentStreak } = useSummary(game.suits);

  const figure = (name: Best, value: number | string): Figure => ({
    name,
    label: tableWords(name),
    value,
    badge: bests.includes(name) && words('win.record'),
  });
  const tally = words('win.tally', {
    wins,
    streak: currentStreak,
  });

  return (
    <Panel title={tableWords('won')} summary={gameName(game)(language)} shape="card" emblem={MEDAL}>
      <Figures
        figures={[
          figure('score', score(game)),
          figure('moves', game.moves),
          figure('time', formatDuration(controller.keeper.elapsedMs())),
        ]}
      />
      <p className="spider-aside" dir="auto">
        {game.deal === null ? words('win.unranked') : tally}
      </p>
      {helped && game.deal !== null && (
        <p className="spider-aside" dir="auto">
          {words('win.helped')}
        </p>
      )}
      <Button action="new" isMain onPress={() => controller.newGame()}>
        {tableWords('newGame')}
      </Button>
    </Panel>
  );
}
