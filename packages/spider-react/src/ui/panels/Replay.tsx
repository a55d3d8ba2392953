// A game to look through: its table at any step, under a slider.
import { gameAt, type Game } from '@spider-solitaire/core';
import { dealSteps, stepCount } from '@spider-solitaire/core/internal';
import { useEffect, useMemo, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { Board } from '../../board/Board';
import { useLatest } from '../../board/hooks';
import { Icon } from '../../board/Icon';
import { consume, listen } from '../../board/listen';
import type { Mark } from '../../board/marks';
import type { Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { giveFocus } from './focus';

/** Selects the slider, for a panel's `startOn`, so that the arrow keys work at once. */
export const SLIDER = '.spider-track input';

const PACE_MS = 700;
const ICONS = {
  previous: 'M14.5 6l-6 6 6 6',
  next: 'M9.5 6l6 6-6 6',
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M8.5 6v12M15.5 6v12',
};

/** Where a step lies along the track, as a CSS length. */
export const along = (step: number, last: number): string => `${(100 * step) / (last || 1)}%`;

interface TrackProps {
  step: number;
  last: number;
  deals: readonly number[];
  /** What a screen reader says of the place. */
  text: string;
  onStep(step: number): void;
  children?: ReactNode;
}

/** The input serves keys and screen readers. It is no good for a finger, which must hit its thumb on iOS. */
function Track({ step, last, deals, text, onStep, children }: TrackProps): ReactNode {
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
          style={{ left: along(at + 1, last) }}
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
        aria-valuetext={text}
        onChange={({ target }) => onStep(target.valueAsNumber)}
      />
      <span className="spider-track-thumb" style={{ left: along(step, last) }} />
    </div>
  );
}

/** A line of tables that the controls step through. */
interface Line {
  index: number;
  last: number;
  onIndex(index: number): void;
}

/** A line that leaves the game's own. While it is on show, every button and key follows it. */
export interface SideLine extends Line {
  table: Game;
  marks: readonly Mark[];
  overlay: ReactNode;
  /** These stand in for the number of the step, and for the caption. */
  place: Phrase;
  caption: Phrase;
}

function goBy({ index, last, onIndex }: Line, by: number): void {
  onIndex(Math.min(last, Math.max(0, index + by)));
}

/** How far a key goes along a line. Up and down are left to scroll, except on the slider. */
function strideOf({ key, target }: KeyboardEvent, { last }: Line): number | undefined {
  const page = Math.ceil(last / 10);
  const anywhere = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last };
  const onSlider = { ArrowDown: -1, ArrowUp: 1, PageDown: -page, PageUp: page };
  const strides: Record<string, number> = {
    ...anywhere,
    ...((target as Element).matches(SLIDER) && onSlider),
  };
  return strides[key];
}

/** `name` tells one line from another, since going to another stops the playing. */
function Controls({ line, name }: { line: Line; name: string }): ReactNode {
  const words = useWords(panelText);
  const { index, last } = line;
  const row = useRef<HTMLDivElement>(null);
  const latest = useLatest(line);
  /** The place that playing has come to. A jump to any other stops it. */
  const [playingAt, setPlayingAt] = useState<string | null>(null);
  const isPlaying = playingAt === name + index && index < last;
  if (playingAt !== null && !isPlaying) setPlayingAt(null);

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => {
      setPlayingAt(name + (index + 1));
      latest.current.onIndex(index + 1);
    }, PACE_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, name, index, latest]);

  // The keys work wherever in the dialog the focus is.
  useEffect(
    () =>
      listen(row.current!.closest('.spider-overlay')!, {
        keydown(event) {
          const stride = strideOf(event, latest.current);
          if (stride === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
          consume(event);
          // The slider says where the key has led, and the button that had the focus may go.
          giveFocus(row.current!.parentElement!.querySelector(SLIDER));
          goBy(latest.current, stride);
        },
      }),
    [latest],
  );

  function playOrPause(): void {
    const from = index < last ? index : 0;
    setPlayingAt(isPlaying ? null : name + from);
    line.onIndex(from);
  }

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
    <div ref={row} className="spider-replay-controls">
      {control('step-back', 'previous', () => goBy(line, -1))}
      {control('watch', isPlaying ? 'pause' : 'play', playOrPause)}
      {control('step', 'next', () => goBy(line, 1))}
    </div>
  );
}

interface ReplayProps {
  game: Game;
  step: number;
  onStep(step: number): void;
  marks?: readonly Mark[];
  sideLine?: SideLine;
  /** Drawn behind the slider. */
  graph?: ReactNode;
  /** Follows the number of the step. */
  caption?: Phrase;
  /** Stands beside the table, or under it on a phone, and scrolls by itself. */
  children?: ReactNode;
  /** Stays in reach under the children. */
  foot?: ReactNode;
}

/** It fills a panel whose shape is `screen`. */
export function Replay(props: ReplayProps): ReactNode {
  const { game, step, onStep, sideLine, graph, children, foot } = props;
  const language = useLanguage();
  const { settings } = useSpiderContext().spider;
  const last = stepCount(game);
  const deals = useMemo(() => dealSteps(game), [game]);
  const position = useMemo(() => gameAt(game, step), [game, step]);
  const { marks, caption } = sideLine ?? props;
  const place = (sideLine?.place ?? panelText('replay.step', { step, last }))(language);
  const said = caption?.(language);

  return (
    <div className="spider-replay" data-aside={children ? (graph ? 'long' : 'short') : undefined}>
      <Track {...{ step, last, deals, onStep }} text={said ? `${place}. ${said}` : place}>
        {graph}
      </Track>
      <Controls
        line={sideLine ?? { index: step, last, onIndex: onStep }}
        name={sideLine ? `${step}:` : ''}
      />
      <p className="spider-replay-caption" dir="auto">
        <span>{place}</span> {said && <span>{said}</span>}
      </p>
      <div className="spider-replay-table">
        <Board
          game={sideLine?.table ?? position}
          marks={marks}
          overlay={sideLine?.overlay}
          settings={settings}
          fitsHeight
        />
      </div>
      {children && (
        <div className="spider-replay-side">
          <div className="spider-replay-aside">{children}</div>
          {foot}
        </div>
      )}
    </div>
  );
}
