// The decisions that cost most. The open one lists its two lines, and shows either on the table.
import { gameAt, reduce, type Game, type Mistake, type Step } from '@spider-solitaire/core';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { coachText } from '../../messages/coach';
import type { Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { cardName, suitName, tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { moveValues } from './move-words';

/** The table just before one step of a line. Its end is never shown: it could turn a hidden card. */
export interface LinePlace {
  mistake: Mistake;
  name: 'better' | 'played';
  index: number;
}

/** A line can be dozens of moves long, so it unfolds by this many. */
const LISTED_AT_ONCE = 4;
const MOST_ARROWS = 3;

/** The position at a place in a line, with arrows for the next steps as far as they hold on it. */
export function lineOnTable(game: Game, place: LinePlace): { game: Game; marks: Step[] } {
  const { mistake, name, index } = place;
  const marks: Step[] = [];
  const changed = new Set<number>();
  for (const step of mistake[name].slice(index, index + MOST_ARROWS)) {
    const isOnOtherCards = step.type === 'deal' || changed.has(step.from) || changed.has(step.to);
    if (marks.length > 0 && isOnOtherCards) break;
    marks.push(step);
    if (step.type === 'move') changed.add(step.from).add(step.to);
  }
  return { game: mistake[name].slice(0, index).reduce(reduce, gameAt(game, mistake.step)), marks };
}

function whenWords(step: number): Phrase {
  return panelText(step > 0 ? 'review.after' : 'review.atStart', { step });
}

function stepNames(start: Game, steps: readonly Step[]): Phrase[] {
  let game = start;
  return steps.map((step) => {
    const before = game;
    game = reduce(game, step);
    if (step.type === 'deal') return tableText('deal');
    return coachText('hint.step.name', moveValues(before, step));
  });
}

interface LineProps {
  game: Game;
  name: LinePlace['name'];
  shown: LinePlace;
  onLine(place: LinePlace): void;
}

function Line({ game, name, shown, onLine }: LineProps): ReactNode {
  const language = useLanguage();
  const words = useWords(panelText);
  const { mistake } = shown;
  const [listed, setListed] = useState(LISTED_AT_ONCE);
  if (shown.name === name && shown.index >= listed) setListed(shown.index + LISTED_AT_ONCE);
  // "+1 more" would take as much room as the step itself.
  const count = mistake[name].length === listed + 1 ? listed + 1 : listed;
  const names = stepNames(gameAt(game, mistake.step), mistake[name].slice(0, count));
  const left = mistake[name].length - names.length;
  return (
    <div className="spider-line" role="group" aria-label={words(`review.${name}`)} data-line={name}>
      <span className="spider-label" aria-hidden>
        {words(`review.${name}`)}
      </span>
      {/* The last stands for the rest, and becomes the next step when pressed, with the focus on it. */}
      {[...names, ...(left > 0 ? [panelText('review.more', { count: left })] : [])].map(
        (stepName, index) => (
          <button
            key={index}
            type="button"
            className="spider-button"
            data-action="line-step"
            aria-pressed={shown.name === name && shown.index === index}
            onClick={() => onLine({ mistake, name, index })}
          >
            <span aria-hidden>{stepName({ ...language, isShort: true })}</span>
            <span className="spider-unseen">{stepName(language)}</span>
          </button>
        ),
      )}
    </div>
  );
}

/** `scrollIntoView` would scroll the host's page too. */
function scrollTo(item: HTMLElement): void {
  const list = item.closest<HTMLElement>('.spider-replay-aside')!;
  const fits =
    item.offsetTop + item.offsetHeight < list.clientHeight - list.lastElementChild!.clientHeight;
  list.scrollTop = fits ? 0 : item.offsetTop - 4;
}

interface MistakesProps {
  game: Game;
  mistakes: readonly Mistake[];
  line: LinePlace | undefined;
  onLine(place: LinePlace): void;
}

export function Mistakes({ game, mistakes, line, onLine }: MistakesProps): ReactNode {
  const language = useLanguage();
  const words = useWords(panelText);
  const open = useRef<HTMLLIElement>(null);
  const openStep = line?.mistake.step;
  useLayoutEffect(() => void (open.current && scrollTo(open.current)), [openStep]);
  if (mistakes.length === 0) return null;

  function item(mistake: Mistake, index: number): ReactNode {
    const { step, loss, reason, face, suit } = mistake;
    const isOpen = step === openStep;
    const why = panelText(`why.${reason}`, {
      card: face ? cardName(face) : '',
      suit: suit ? suitName(suit) : '',
    });
    return (
      <li key={step} ref={isOpen ? open : undefined}>
        <button
          type="button"
          className="spider-button spider-row spider-finding"
          data-action="mistake"
          aria-expanded={isOpen}
          onClick={() => onLine({ mistake, name: 'better', index: 0 })}
        >
          <span className="spider-pin">{index + 1}</span>{' '}
          <span dir="auto">{whenWords(step)(language)}</span>{' '}
          <span>{words('review.loss', { change: Math.round(loss * 100) })}</span>{' '}
          <span dir="auto">{why({ ...language, isShort: true })}</span>
        </button>
        {line && isOpen && <Line game={game} name="better" shown={line} onLine={onLine} />}
        {line && isOpen && <Line game={game} name="played" shown={line} onLine={onLine} />}
      </li>
    );
  }

  return (
    <ol className="spider-list" role="list" aria-label={words('review.mistakes')}>
      {mistakes.map(item)}
    </ol>
  );
}
