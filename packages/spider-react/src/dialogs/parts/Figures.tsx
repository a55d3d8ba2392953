import type { ReactNode } from 'react';
import { formatDuration } from '../../messages/duration';

export interface Figure {
  /** Its `data-figure`. */
  name: string;
  label: string;
  /** Null until there is one. */
  value: number | string | null;
  badge?: string | false;
}

export const NO_FIGURE = '–';

export function durationOrNull(ms: number | null): string | null {
  return ms === null ? null : formatDuration(ms);
}

export function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  return (
    <dl className="spider-figures">
      {figures.map(({ name, label, value, badge }) => (
        <div key={name}>
          <dt dir="auto">{label}</dt>
          <dd data-figure={name}>{value ?? NO_FIGURE}</dd>
          {badge && <dd className="spider-badge">{badge}</dd>}
        </div>
      ))}
    </dl>
  );
}
