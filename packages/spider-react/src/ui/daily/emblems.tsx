// The small pictures of the daily challenge.
import { dayOf } from '@spider-solitaire/core/internal';
import type { ReactNode } from 'react';
import type { DailyResult } from '../../hook/spider';

const FLAME =
  'M12.5 2.5c.5 4 6 6.5 6 12.5a6.5 6.5 0 01-13 0c0-2.5 1-4 2.5-5.5.2 1.5.8 2.3 1.7 2.7C9 8.5 10 5 12.5 2.5z';

/** A page of a tear-off calendar. */
export function Leaf({ date }: { date: string }): ReactNode {
  return <span className="spider-leaf" data-day={dayOf(date)} aria-hidden />;
}

/** One level's result on one day. Each outcome has a shape of its own. */
export function Pip({ outcome }: { outcome?: DailyResult['outcome'] }): ReactNode {
  return <span className="spider-pip" data-outcome={outcome} />;
}

export function Flame({ isLit }: { isLit: boolean }): ReactNode {
  return (
    <svg className="spider-token" viewBox="0 0 24 24" data-look={isLit ? 'lit' : ''} aria-hidden>
      <path d={FLAME} />
    </svg>
  );
}

export function Trophy({ metal }: { metal: 'gold' | 'silver' | null }): ReactNode {
  return (
    <svg className="spider-token" viewBox="0 0 24 24" data-look={metal ?? ''} aria-hidden>
      <path fill="none" d="M7 5.5H3.5q0 5.5 4.5 5.5M17 5.5h3.5q0 5.5-4.5 5.5" />
      <path d="M7 3h10v6a5 5 0 01-3.8 4.9V17l3.3 1.5V21h-9v-2.5l3.3-1.5v-3.1A5 5 0 017 9z" />
    </svg>
  );
}
