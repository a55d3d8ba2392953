// A game to look through: its table at any step, under a slider.
import { gameAt, stepsOf, type Game } from '@spider-solitaire/core';
import { useEffect, useMemo, useState, type PointerEvent, type ReactNode } from 'react';
import { Board } from '../../board/Board';
import { useLatest } from '../../board/hooks';
import { Icon } from '../../board/Icon';
import type { Mark } from '../../board/marks';
import { panelText } from '../../messages/panels';
import { useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';

/** Selects the slider, for a panel's `startOn`, so that the arrow keys work at once. */
export const SLIDER = '.spider-track input';

const PACE_MS = 700;
const ICONS = {
  previous: 'M14.5 6l-6 6 6 6',
  next: 'M9.5 6l6 6-6 6',
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M8.5 6v12M15.5 6v12',
};

/** How many steps are on the table just after each deal. */
export function dealSteps(game: Game): number[] {
  return stepsOf(game).flatMap(({ type }, index) => (type === 'deal' ? index + 1 : []));
}

/** Where a step lies along the track, as a CSS length. */
export const along = (step: number, last: number): string => `${(100 * step) / (last || 1)}%`;

interface TrackProps {
  step: number;
  last: number;
  deals: readonly number[];
  onStep(step: number): void;
  children?: ReactNode;
}

/** The input serves keys and screen readers. It is no good for a finger, which must hit its thumb on iOS. */
function Track({ step, last, deals, onStep, children }: TrackProps): ReactNode {
  const words = useWords(panelText);

  function scrub({ currentTarget, clientX, pointerId }: PointerEvent<HTMLElement>): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    onStep(Math.round(last * Math.min(1, Math.max(0, (clientX - left) / width))));
  }

  return (
    <div
      className="spider-track"
      data-graph={children ? '' : undefined}
      onPointerDown={(press) => {
        if (press.button !== 0) return;
        press.currentTarget.setPointerCapture(press.pointerId);
        scrub(press);
      }}
      onPointerMove={scrub}
      onMouseDown={(press) => {
        press.preventDefault();
        press.currentTarget.querySelector('input')!.focus({ preventScroll: true });
      }}
    >
      {children}
      {deals.map((at, index) => (
        <span
          key={at}
          className="spider-track-deal"
          style={{ left: along(at, last) }}
          title={words('replay.deal', { count: index + 1 })}
          aria-hidden
        />
      ))}
      <input
        type="range"
        form=""
        max={last}
        value={step}
        aria-label={words('replay.slider')}
        aria-valuetext={words('replay.step', { step, last })}
        onChange={({ target }) => onStep(target.valueAsNumber)}
      />
      <span className="spider-track-thumb" style={{ left: along(step, last) }} />
    </div>
  );
}

interface ReplayProps {
  game: Game;
  step: number;
  onStep(step: number): void;
  /** Takes over the buttons for one step back and on. */
  onNudge?(by: 1 | -1): void;
  marks?: readonly Mark[];
  /** A position off the game's own line, to show in place of the one at `step`. */
  shown?: Game;
  /** Drawn behind the slider. */
  graph?: ReactNode;
  /** Follows the number of the step. */
  caption?: string;
  /** Stands beside the table, or under it on a phone, and scrolls by itself. */
  children?: ReactNode;
}

/** It fills a panel whose shape is `screen`. */
export function Replay(props: ReplayProps): ReactNode {
  const { game, step, marks = [], shown, graph, caption, children } = props;
  const words = useWords(panelText);
  const { settings } = useSpiderContext().spider;
  const last = useMemo(() => stepsOf(game).length, [game]);
  const deals = useMemo(() => dealSteps(game), [game]);
  const position = useMemo(() => gameAt(game, step), [game, step]);
  /** The step that playing has come to. A jump to any other stops it. */
  const [playingAt, setPlayingAt] = useState<number | null>(null);
  const isPlaying = playingAt === step && step < last && !shown;
  if (playingAt !== null && !isPlaying) setPlayingAt(null);
  const latest = useLatest(props);

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => {
      setPlayingAt(step + 1);
      latest.current.onStep(step + 1);
    }, PACE_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step, latest]);

  function playOrPause(): void {
    const from = step < last ? step : 0;
    setPlayingAt(isPlaying ? null : from);
    props.onStep(from);
  }

  const nudge = props.onNudge ?? ((by) => props.onStep(Math.min(last, Math.max(0, step + by))));

  const control = (action: string, icon: keyof typeof ICONS, run: () => void): ReactNode => (
    <button
      type="button"
      className="spider-button spider-round"
      data-action={action}
      aria-label={words(`replay.${icon}`)}
      onClick={run}
    >
      <Icon path={ICONS[icon]} />
    </button>
  );

  return (
    <div className="spider-replay" data-aside={children ? (graph ? 'long' : 'short') : undefined}>
      <Track step={step} last={last} deals={deals} onStep={props.onStep}>
        {graph}
      </Track>
      <div className="spider-replay-controls">
        {control('step-back', 'previous', () => nudge(-1))}
        {control('watch', isPlaying ? 'pause' : 'play', playOrPause)}
        {control('step', 'next', () => nudge(1))}
      </div>
      <p className="spider-replay-caption" dir="auto">
        <span>{words('replay.step', { step, last })}</span> {caption && <span>{caption}</span>}
      </p>
      <div className="spider-replay-table">
        <Board game={shown ?? position} marks={marks} settings={settings} fitsHeight />
      </div>
      {children && <div className="spider-replay-aside">{children}</div>}
    </div>
  );
}
