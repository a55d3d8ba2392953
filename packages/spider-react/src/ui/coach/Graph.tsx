// The chance to win through a game, with a pin at each finding.
import type { Review } from '@spider-solitaire/core';
import type { ReactNode } from 'react';
import { panelText } from '../../messages/panels';
import { useWords } from '../../messages/use-words';
import { along } from '../panels/Replay';
import type { Finding } from './findings';

const SCALE = [100, 50, 0];

/** Only a win in sight is certain, and only a proved dead end is hopeless. */
export function percent(chance: number): number {
  const isSure = chance === 0 || chance === 1;
  return isSure ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));
}

/** The number that ties a finding in the list to its place on the graph. */
export const pinOf = (finding: Finding, all: readonly Finding[]): number =>
  all.indexOf(finding) + 1;

const height = (chance: number): string => (100 - 100 * chance).toFixed(1);

interface GraphProps {
  chances: Review['chances'];
  /** In the order of play. */
  findings: readonly Finding[];
  last: number;
}

/** The slider in front of it says the same in words. */
export function Graph({ chances, findings, last }: GraphProps): ReactNode {
  const words = useWords(panelText);
  const line = chances
    .map(({ step, chance }) => `${step ? 'L' : 'M'}${step} ${height(chance)}`)
    .join('');
  return (
    <div className="spider-graph" aria-hidden>
      <svg viewBox={`0 0 ${last || 1} 100`} preserveAspectRatio="none">
        <path d={`M0 ${height(0.5)}H${last}`} />
        {line && <path d={`${line}V100H0z`} />}
        {line && <path d={line} />}
      </svg>
      <span className="spider-graph-scale">
        {SCALE.map((chance) => (
          <span key={chance}>{chance}%</span>
        ))}
      </span>
      <span className="spider-graph-name" dir="auto">
        {words('review.graph')}
      </span>
      {findings.map((finding) => (
        <span
          key={finding.id}
          className="spider-pin"
          data-kind={finding.kind}
          style={{
            left: along(finding.step, last),
            top: `${height(chances[finding.step]!.chance)}%`,
          }}
        >
          {pinOf(finding, findings)}
        </span>
      ))}
    </div>
  );
}
