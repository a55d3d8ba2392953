import { view, type Game, type Suits } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import type { ReactNode } from 'react';
import { dialogText } from '../../messages/dialogs';
import { tableText } from '../../messages/table';
import { useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { durationOrNull, NO_FIGURE, SuitMarks } from './controls';
import { useMyGames, useSummary } from './games';
import { Panel } from './Modal';

interface LevelProps {
  suits: Suits;
  isCurrent?: boolean;
  badge?: string | false;
  about: string;
  onPress(): void;
  children?: ReactNode;
}

export function LevelButton(props: LevelProps): ReactNode {
  const { suits, isCurrent, badge, about, onPress, children } = props;
  const tableWords = useWords(tableText);
  return (
    <button
      type="button"
      className="spider-button spider-level"
      data-action="level"
      data-level={suits}
      aria-current={isCurrent || undefined}
      onClick={onPress}
    >
      <SuitMarks suits={suits} />
      <span className="spider-level-name" dir="auto">
        {tableWords('level', { count: suits })}{' '}
        {badge && <span className="spider-badge">{badge}</span>}
      </span>{' '}
      <span className="spider-aside" dir="auto">
        {about}
      </span>{' '}
      {children}
    </button>
  );
}

function Bests({ suits }: { suits: Suits }): ReactNode {
  const words = useWords(dialogText);
  const summary = useSummary(suits);
  const figures = [
    ['wins', summary.wins],
    ['bestScore', summary.bestScore],
    ['fastest', durationOrNull(summary.fastestMs)],
  ] as const;
  return (
    <span className="spider-level-figures">
      {figures.map(([name, value]) => (
        <span key={name}>
          <span className="spider-aside">{words(`records.${name}`)}</span>{' '}
          <span data-figure={name}>{value ?? NO_FIGURE}</span>{' '}
        </span>
      ))}
    </span>
  );
}

export function Difficulty({ game }: { game: Game }): ReactNode {
  const { session, commands } = useSpiderContext();
  const words = useWords(dialogText);
  const { unfinished } = useMyGames();
  const current = view(game).suits;

  function choose(suits: Suits): void {
    commands.openDialog(null);
    // A linked game of this level may be on the table, and should stay there.
    if (suits !== current || !session.wouldGiveUp(suits)) session.switchLevel(suits);
  }

  return (
    <Panel title={words('levels.title')} summary={words('levels.note')} shape="wide-sheet">
      <div className="spider-levels">
        {LEVELS.map((suits) => (
          <LevelButton
            key={suits}
            suits={suits}
            isCurrent={suits === current}
            badge={unfinished.some((each) => each.suits === suits) && words('levels.underWay')}
            about={words(`levels.about.${suits}`)}
            onPress={() => choose(suits)}
          >
            <Bests suits={suits} />
          </LevelButton>
        ))}
      </div>
    </Panel>
  );
}
