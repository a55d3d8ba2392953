import { view, type Game, type Suits } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import { useState, type ReactNode } from 'react';
import { dialogText } from '../../messages/dialogs';
import { tableText } from '../../messages/table';
import { useWords } from '../../messages/use-words';
import { chooseLevel } from '../../session/choose-level';
import type { ListEntry } from '../../session/my-games';
import { useSessionState, useSpiderContext } from '../context';
import { durationOrNull, NO_FIGURE, SuitMarks } from './controls';
import { DailyInvitation } from './daily/links';
import { useMyGames, useSummary } from './games';
import { GradeChoice } from './GradeChoice';
import { Panel } from './Modal';
import { DailyPage } from './pages/DailyPage';

interface LevelProps {
  suits: Suits;
  isCurrent?: boolean;
  badge?: string | false;
  about: string;
  onPress(): void;
  children?: ReactNode;
}

function LevelButton(props: LevelProps): ReactNode {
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
  const isDaily = useSessionState(({ daily }) => !!daily);
  const [isNewGrade, setNewGrade] = useState(false);
  const [calendar, setCalendar] = useState<'open' | 'closed'>();
  const current = view(game).suits;

  function choose(suits: Suits): void {
    commands.openDialog(null);
    chooseLevel(session, suits, isNewGrade);
  }

  function badgeOf(suits: Suits): string | false {
    const isShown = (one: ListEntry): boolean =>
      one.suits === suits && !(one.daily && suits === current);
    return unfinished.some(isShown) && words('levels.underWay');
  }

  if (calendar === 'open') return <DailyPage onBack={() => setCalendar('closed')} />;
  return (
    <Panel
      title={words('levels.title')}
      summary={words('levels.note')}
      shape="wide-sheet"
      startOn={calendar && '[data-action="daily"]'}
    >
      <div className="spider-stack spider-above-levels">
        <DailyInvitation onPress={() => setCalendar('open')} />
        <GradeChoice game={game} isNew={isNewGrade} onChosen={() => setNewGrade(true)} />
      </div>
      <div className="spider-levels">
        {LEVELS.map((suits) => (
          <LevelButton
            key={suits}
            suits={suits}
            isCurrent={suits === current && !isDaily}
            badge={badgeOf(suits)}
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
