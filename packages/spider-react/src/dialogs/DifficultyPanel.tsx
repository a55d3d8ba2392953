import type { ReactNode } from 'react';
import { LEVELS, type Suits } from '#core/rules/card';
import { useKept, useSurroundings, useWords } from '../component/context';
import { isUnderWay } from '../keeping/play';
import { dialogText } from '../messages/dialogs';
import { tableText } from '../messages/table';
import { durationOrNull, NO_FIGURE } from './parts/Figures';
import { SuitMarks } from './parts/SuitMarks';
import { useSummary } from './parts/use-summary';
import { Panel } from './shell/Panel';

function Level({ suits }: { suits: Suits }): ReactNode {
  const { controller } = useSurroundings();
  const { keeper } = controller;
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const isCurrent = useKept(({ game }) => game?.suits === suits);
  const { wins, bestScore, fastestMs } = useSummary(suits);
  const hasGame = keeper.kept.slots.all.some(
    ({ value }) => value?.game.suits === suits && isUnderWay(value),
  );
  const figures = [
    ['wins', wins],
    ['bestScore', bestScore],
    ['fastest', durationOrNull(fastestMs)],
  ] as const;

  function choose(): void {
    // A linked game of this level may be on the table, and should stay there.
    if (!isCurrent || !keeper.isUnderWay(suits)) keeper.switchLevel(suits);
    controller.openDialog(null);
  }

  return (
    <button
      type="button"
      className="spider-button spider-level"
      data-action="level"
      data-level={suits}
      aria-current={isCurrent || undefined}
      onClick={choose}
    >
      <SuitMarks suits={suits} />
      <span className="spider-level-name" dir="auto">
        {tableWords('level', { count: suits })}{' '}
        {hasGame && <span className="spider-badge">{words('levels.underWay')}</span>}
      </span>{' '}
      <span className="spider-aside" dir="auto">
        {words(`levels.about.${suits}`)}
      </span>{' '}
      <span className="spider-level-figures">
        {figures.map(([name, value]) => (
          <span key={name}>
            <span className="spider-aside">{words(`records.${name}`)}</span>{' '}
            <span data-figure={name}>{value ?? NO_FIGURE}</span>{' '}
          </span>
        ))}
      </span>
    </button>
  );
}

export function DifficultyPanel(): ReactNode {
  const words = useWords(dialogText);
  return (
    <Panel title={words('levels.title')} summary={words('levels.note')} shape="wide-sheet">
      <div className="spider-levels">
        {LEVELS.map((suits) => (
          <Level key={suits} suits={suits} />
        ))}
      </div>
    </Panel>
  );
}
