// What stands between the finished runs and the stock: the level, and the figures.
import type { Suits } from '@spider-solitaire/core';
import { memo, type ReactNode } from 'react';
import { useSeconds } from '../board/hooks';
import { Icon } from '../board/Icon';
import { windowOf } from '../board/listen';
import { flag } from '../cards/Card';
import type { Spider } from '../hook/spider';
import { formatDuration } from '../messages/duration';
import { tableText } from '../messages/table';
import { useWords } from '../messages/use-words';

interface DifficultyProps {
  suits?: Suits;
  /** What sets the game apart from an ordinary one. */
  kind?: 'daily' | 'practice';
  setPanels: Spider['setPanels'];
}

const Difficulty = memo(function Difficulty(props: DifficultyProps): ReactNode {
  const { suits, kind, setPanels } = props;
  const words = useWords(tableText);
  const level = suits ? words('level', { count: suits }) : '';
  return (
    <button
      type="button"
      className="spider-button spider-difficulty"
      data-action="difficulty"
      aria-haspopup="dialog"
      data-main={flag(kind)}
      aria-label={words('difficulty', { level: kind ? `${words(kind)}, ${level}` : level })}
      onClick={() => setPanels([{ name: 'difficulty' }])}
    >
      <span>
        {kind && <small>{words(kind)} </small>}
        {level}
      </span>
      {level && <Icon path="M7 10l5 5 5-5" />}
    </button>
  );
});

function Stat({
  name,
  children,
}: {
  name: 'score' | 'target' | 'moves' | 'time';
  children: ReactNode;
}): ReactNode {
  const words = useWords(tableText);
  return (
    <div>
      <dt>{words(name)}</dt>
      {/* A page translator would take the text over, and it would stop changing. */}
      <dd data-stat={name} translate="no">
        {children}
      </dd>
    </div>
  );
}

function Time({ spider: { getTimeMs, isClockRunning, element } }: { spider: Spider }): ReactNode {
  const timers = isClockRunning && element ? windowOf(element) : undefined;
  return formatDuration(1000 * useSeconds(getTimeMs, timers));
}

export function Header({ spider }: { spider: Spider }): ReactNode {
  const { summary, settings, features, setPanels } = spider;
  const purpose = summary?.purpose;
  const kind = purpose?.type === 'daily' || purpose?.type === 'practice' ? purpose.type : undefined;
  return (
    <>
      {features.otherGames && (
        <Difficulty suits={summary?.suits} kind={kind} setPanels={setPanels} />
      )}
      {features.stats && (
        <dl className="spider-stats">
          <Stat name="score">{summary?.score}</Stat>
          {summary?.challenge && <Stat name="target">{summary.challenge.score}</Stat>}
          <Stat name="moves">{summary?.moves}</Stat>
          {settings.clock && <Stat name="time">{summary && <Time spider={spider} />}</Stat>}
        </dl>
      )}
    </>
  );
}

export function Loading(): ReactNode {
  const words = useWords(tableText);
  return (
    <div className="spider-loading" role="progressbar" aria-label={words('loading')}>
      {words('loading')}
    </div>
  );
}
