// The review's list. The open decision shows its better line, and the move that was played.
import { gameAt, stepsOf, type Game, type Step } from '@spider-solitaire/core';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { onScreen, type Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import { Button } from '../panels/controls';
import { stepName, type BetterLine } from './better-line';
import type { Finding } from './findings';
import { percent, pinOf } from './Graph';

/** A step of the game, perhaps in a finding. With an `index` it is that far along the better line. */
export interface Spot {
  step: number;
  findingId?: string;
  index?: number;
}

/** Where a finding opens. */
export function spotOf({ id, step, better }: Finding): Spot {
  return { step, findingId: id, index: better && 0 };
}

/** A line can be dozens of moves long, so this many are listed at a time. */
const LISTED_AT_ONCE = 4;

interface StepProps {
  action: string;
  name: Phrase;
  isShown: boolean;
  onPress(): void;
}

function StepButton({ action, name, isShown, onPress }: StepProps): ReactNode {
  const language = useLanguage();
  return (
    <button
      type="button"
      className="spider-button"
      data-action={action}
      aria-pressed={isShown}
      onClick={onPress}
    >
      <span aria-hidden>{onScreen(name, language)}</span>
      <span className="spider-unseen">{name(language)}</span>
    </button>
  );
}

interface LineProps {
  line: BetterLine;
  index: number | undefined;
  onIndex(index: number): void;
}

function Line({ line: { names, firstIdea }, index, onIndex }: LineProps): ReactNode {
  const words = useWords(panelText);
  const at = Math.min(index ?? 0, names.length - 1);
  const first = at - (at % LISTED_AT_ONCE);
  const listed = names.slice(first, first + LISTED_AT_ONCE);
  const left = names.length - first - listed.length;
  const label =
    first < firstIdea.count
      ? words(firstIdea.count < names.length ? 'review.better.first' : 'review.better.only', {
          idea: firstIdea.words,
        })
      : words('review.better.later', { step: first + 1, count: names.length });
  const more = left > 0 ? [panelText('review.more', { count: left })] : [];
  return (
    <div className="spider-line" role="group" aria-label={label} data-line="better">
      <span className="spider-label" dir="auto" aria-hidden>
        {label}
      </span>
      {[...listed, ...more].map((name, place) => (
        <StepButton
          key={first + place}
          action="line-step"
          name={name}
          isShown={index === first + place}
          onPress={() => onIndex(first + place)}
        />
      ))}
    </div>
  );
}

/** Shows the open finding, or as much of it as has the step on show. `scrollIntoView` would scroll the host's page. */
function reveal(item: HTMLElement): void {
  const list = item.closest<HTMLElement>('.spider-replay-aside')!;
  for (const part of [item, item.firstElementChild, item.querySelector('[aria-pressed="true"]')]) {
    if (!part) continue;
    const [box, view] = [part.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollTop += Math.max(0, box.bottom - view.bottom) + Math.min(0, box.top - view.top);
  }
}

interface FindingListProps {
  game: Game;
  /** In the order of play. */
  findings: readonly Finding[];
  spot: Spot;
  /** The open finding's. */
  line: BetterLine | undefined;
  onSpot(spot: Spot): void;
  onPuzzle(finding: Finding): void;
}

export function FindingList(props: FindingListProps): ReactNode {
  const { game, findings, spot, line, onSpot, onPuzzle } = props;
  const language = useLanguage();
  const words = useWords(panelText);
  const open = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => void (open.current && reveal(open.current)), [spot, findings.length]);

  /** Each card has a twin, so the played move can have the better one's name. */
  function playedName(step: number, played: Step): Phrase {
    if (played.type === 'deal') return panelText('review.played.deal');
    const move = stepName(gameAt(game, step), played);
    if (move(language) !== line?.names[0]!(language)) {
      return panelText('review.played', { move });
    }
    return panelText('review.played.twin', { move, from: played.from + 1, to: played.to + 1 });
  }

  function details(finding: Finding): ReactNode {
    const { id: findingId, step } = finding;
    const played = stepsOf(game)[step];
    return (
      <>
        {line && (
          <Line
            line={line}
            index={spot.index}
            onIndex={(index) => onSpot({ step, findingId, index })}
          />
        )}
        <div className="spider-line" data-line="played">
          {played && (
            <StepButton
              action="played-step"
              name={playedName(step, played)}
              isShown={spot.index === undefined && spot.step === step}
              onPress={() => onSpot({ step, findingId })}
            />
          )}
          {finding.puzzle && (
            <Button action="solve" onPress={() => onPuzzle(finding)}>
              {words('review.solve')}
            </Button>
          )}
        </div>
      </>
    );
  }

  function item(finding: Finding): ReactNode {
    const { id, kind, move, lesson, before, after } = finding;
    const isOpen = id === spot.findingId;
    const chance =
      after === undefined
        ? words('review.chance', { chance: percent(before) })
        : words('review.change', { before: percent(before), after: percent(after) });
    return (
      <li key={id} ref={isOpen ? open : undefined}>
        <button
          type="button"
          className="spider-button spider-row spider-finding"
          data-action={kind}
          aria-expanded={isOpen}
          onClick={() => onSpot(spotOf(finding))}
        >
          <span className="spider-pin" data-kind={kind} aria-hidden>
            {pinOf(finding, findings)}
          </span>
          <span dir="auto">{onScreen(lesson, language)}</span>{' '}
          <span className="spider-aside" dir="auto">
            {chance} · {words('review.at', { step: move })}
          </span>
        </button>
        {isOpen && kind !== 'luck' && details(finding)}
      </li>
    );
  }

  return (
    <ol className="spider-list" role="list" aria-label={words('review.mistakes')}>
      {findings.map(item)}
    </ol>
  );
}
