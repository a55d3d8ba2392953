// What stands between the finished runs and the stock: the level, and the figures.
import { score, view, type Suits } from '@spider-solitaire/core';
import { memo, type ReactNode } from 'react';
import { Icon } from '../board/Icon';
import { flag } from '../cards/Card';
import { formatDuration } from '../messages/duration';
import { tableText } from '../messages/table';
import { useWords } from '../messages/use-words';
import { useSessionState, useSpiderContext } from './context';
import { useClock } from './use-clock';

interface DifficultyProps {
  suits?: Suits;
  /** What sets the game apart from an ordinary one. */
  kind?: 'daily' | 'practice';
  /** The day of the month on the calendar leaf, which says that the daily challenge is this way. */
  day?: number;
}

const Difficulty = memo(function Difficulty({ suits, kind, day }: DifficultyProps): ReactNode {
  const { commands } = useSpiderContext();
  const words = useWords(tableText);
  const level = suits ? words('level', { count: suits }) : '';
  return (
    <button
      type="button"
      className="spider-button spider-difficulty"
      data-action="difficulty"
      aria-haspopup="dialog"
      data-day={day}
      data-main={flag(kind)}
      aria-label={words('difficulty', { level: kind ? `${words(kind)} ${level}` : level })}
      onClick={() => commands.openDialog({ name: 'difficulty' })}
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

function Time({ timers }: { timers: Window | undefined }): ReactNode {
  return formatDuration(1000 * useClock(useSpiderContext().session, timers));
}

export function Header({ timers }: { timers: Window | undefined }): ReactNode {
  const { features } = useSpiderContext();
  const { game, settings, daily, challenge, isPractice } = useSessionState((state) => state);
  const day = daily ? Number(daily.date.slice(8)) : new Date().getDate();
  const seen = game ? view(game) : undefined;
  return (
    <>
      {features.otherGames && (
        <Difficulty
          suits={seen?.suits}
          kind={daily ? 'daily' : isPractice ? 'practice' : undefined}
          day={seen && day}
        />
      )}
      {features.stats && (
        <dl className="spider-stats">
          <Stat name="score">{game && score(game)}</Stat>
          {challenge && <Stat name="target">{challenge.score}</Stat>}
          <Stat name="moves">{seen?.moves}</Stat>
          {settings.clock && <Stat name="time">{game && <Time timers={timers} />}</Stat>}
        </dl>
      )}
    </>
  );
}
