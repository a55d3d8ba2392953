// The buttons, choices and figures that the dialogs are made of.
import type { Suit, Suits } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import { useId, type ReactNode } from 'react';
import { Icon } from '../../board/Icon';
import { SUIT_PATHS } from '../../cards/shapes';
import { formatDuration } from '../../messages/duration';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useWords } from '../../messages/use-words';
import { reveal } from './focus';
import { ICONS, type IconName } from './icons';

export interface ButtonProps {
  /** Its `data-action`. */
  action: string;
  /** A `tile` has its icon above its words. A `link` is a line in a list, which leads on. */
  look?: 'tile' | 'link';
  icon?: IconName;
  /** Small print, after the words. */
  note?: string | false;
  isMain?: boolean;
  /** It looks idle, but a press still says why nothing happens. */
  isIdle?: boolean;
  onPress(): void;
  children: ReactNode;
}

export function Button(props: ButtonProps): ReactNode {
  const { action, look, icon, note, isMain, isIdle, onPress, children } = props;
  return (
    <button
      type="button"
      className={look ? `spider-button spider-${look}` : 'spider-button'}
      data-action={action}
      data-main={isMain ? '' : undefined}
      data-idle={isIdle ? '' : undefined}
      onClick={() => onPress()}
    >
      {icon && <Icon path={ICONS[icon]} />}
      <span className="spider-words" dir="auto">
        {children}
        {note && <span className="spider-aside"> {note}</span>}
      </span>
    </button>
  );
}

/** Small print. */
export function Note({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    <p id={id} className="spider-aside" dir="auto">
      {children}
    </p>
  );
}

interface GroupProps {
  title: string;
  note?: string;
  children: ReactNode;
}

export function Group({ title, note, children }: GroupProps): ReactNode {
  const id = useId();
  return (
    <div className="spider-group" role="group" aria-labelledby={id}>
      <h3 id={id} dir="auto">
        {title}
      </h3>
      {children}
      {note && <Note>{note}</Note>}
    </div>
  );
}

/** What few players want, out of the way until they open it. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details
      className="spider-fold"
      onToggle={({ currentTarget: fold }) => fold.open && reveal(fold.querySelector('summary')!)}
    >
      <summary className="spider-button" data-action="unfold" dir="auto">
        {title}
      </summary>
      {children}
    </details>
  );
}

interface ChoiceProps<Value> {
  /** Its `data-choice`. */
  name: string;
  title: string;
  options: readonly { value: Value; label: string; swatch?: ReactNode; lang?: string }[];
  value: Value;
  onChoose(value: Value): void;
}

/** One of a few, as radio buttons. The empty `form` keeps them out of any form of the host's. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { name, title, options, value, onChoose } = props;
  const id = useId();
  return (
    <div className="spider-group" role="radiogroup" aria-labelledby={id} data-choice={name}>
      <span id={id} className="spider-label" dir="auto">
        {title}
      </span>
      <div className="spider-options">
        {options.map((option) => (
          <label key={option.value} className="spider-option" lang={option.lang}>
            <input
              type="radio"
              form=""
              name={id}
              value={option.value}
              checked={option.value === value}
              onChange={() => onChoose(option.value)}
            />
            <span dir="auto" data-swatch={option.swatch && ''}>
              {option.swatch}
              {option.label}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function LevelChoice(props: Pick<ChoiceProps<Suits>, 'value' | 'onChoose'>): ReactNode {
  const words = useWords(panelText);
  const tableWords = useWords(tableText);
  const options = LEVELS.map((count) => ({ value: count, label: tableWords('level', { count }) }));
  return <Choice name="level" title={words('levels.suits')} options={options} {...props} />;
}

export interface Figure {
  /** Its `data-figure`. */
  name: string;
  label: string;
  /** Missing until there is one. */
  value: number | string | null | undefined;
  badge?: string | false;
}

export const NO_FIGURE = '–';

export function durationOrNull(ms: number | null): string | null {
  return typeof ms === 'number' ? formatDuration(ms) : null;
}

/** Large and side by side, or as the lines of a list. */
export function Figures({
  figures,
  isList,
}: {
  figures: readonly Figure[];
  isList?: boolean;
}): ReactNode {
  return (
    <dl className={isList ? 'spider-list spider-figure-lines' : 'spider-figures'}>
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

const SUITS: readonly Suit[] = ['S', 'H', 'D', 'C'];

/** The suits of a level, on a square of card paper so that black shows in the dark theme too. */
export function SuitMarks({ suits }: { suits: Suits }): ReactNode {
  return (
    <span className="spider-suits" data-count={suits} aria-hidden>
      {SUITS.slice(0, suits).map((suit) => (
        <svg key={suit} viewBox="0 0 24 24" data-suit={suit}>
          <path d={SUIT_PATHS[suit]} />
        </svg>
      ))}
    </span>
  );
}
