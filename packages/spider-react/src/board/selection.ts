// What a tap, a drop or Enter means, and the state of the table that is not part of the game.
import {
  bestMove,
  whyNot,
  type Game,
  type GameView,
  type Move,
  type Step,
} from '@spider-solitaire/core';
import { movableCount, movesOf } from '@spider-solitaire/core/internal';
import { useState } from 'react';
import type { Phrase } from '../messages/language';
import { runName, tableText } from '../messages/table';
import { immovableWords, refusalWords } from './words';

/** The last `count` cards of a column. With a count of 0 it is the column itself. */
export interface Selection {
  from: number;
  count: number;
}

export interface NoticeButton {
  /** Its `data-action`. */
  action: string;
  label: Phrase;
  /** A drawing that stands for the label. */
  icon?: string;
  isMain?: boolean;
  isIdle?: boolean;
  run(): void;
}

export interface NoticeContent {
  text: Phrase;
  buttons?: readonly NoticeButton[];
  /** It keeps its size while its words change. */
  isSteady?: boolean;
  /** Missing if it goes by itself. */
  onClose?(): void;
}

/** Something to tell the player. `spoken` is for screen readers alone. */
export interface BoardMessage extends NoticeContent {
  kind: 'refusal' | 'info' | 'spoken';
  /** It says why cards could not move. */
  isAboutCards?: boolean;
}

/** What the player may pick up, and where it may go. The setting for mixed runs has its own. */
export interface MoveRules {
  movableCount: typeof movableCount;
  movesOf: typeof movesOf;
  bestMove: typeof bestMove;
  whyNot(game: Game, step: Step): Phrase | null;
  whyImmovable: typeof immovableWords;
}

export const ONE_SUIT: MoveRules = {
  movableCount,
  movesOf,
  bestMove,
  whyNot(game, step) {
    const refusal = whyNot(game, step);
    return refusal && refusalWords(refusal, game, step);
  },
  whyImmovable: immovableWords,
};

interface SelectionState {
  /** The position and the hint that the rest belongs to. */
  game: Game | null;
  hint: SelectionOptions['hint'];
  /** Picked up by Enter, or by the first of two taps. */
  lifted: Selection | null;
  /** The keyboard's place. */
  cursor: Selection | null;
  fanned: number | null;
}

interface SelectionOptions {
  game: Game | null;
  columns: GameView['columns'];
  /** The columns too long to show every rank. */
  crowded: readonly number[];
  hint: { action: Step | null } | null;
  twoTaps: boolean;
  rules: MoveRules;
  onStep(step: Step): void;
  onMessage(message: BoardMessage | null): void;
}

/** The commands that return a boolean say whether cards moved. */
export interface SelectionControls extends SelectionState {
  columns: GameView['columns'];
  /** Where the cursor first shows. */
  firstCursor: Selection;
  /** All that can move from a column. */
  runOf(column: number): Selection;
  isMovable(cards: Selection): boolean;
  /** Where a tap would send these cards. */
  moveOf(cards: Selection): Move | null;
  play(step: Step): boolean;
  /** Says why these cards have nowhere to go. */
  refuse(cards: Selection): void;
  tap(cards: Selection): boolean;
  enter(cards: Selection): void;
  putBack(): void;
  setCursor(cursor: Selection | null): void;
  closeFan(): void;
  /** Fans out each crowded column in turn, and then closes. */
  fanNext(): void;
}

export function useSelection(options: SelectionOptions): SelectionControls {
  const { game, columns, crowded, hint, twoTaps, rules, onStep, onMessage } = options;
  const runOf = (from: number): Selection => ({
    from,
    count: game ? rules.movableCount(game, from) : 0,
  });
  const hinted = hint?.action?.type === 'move' ? hint.action : undefined;
  const hintedCards = hinted && { from: hinted.from, count: hinted.count };
  const atRest = { game, hint, lifted: null, fanned: null };
  const [stored, setState] = useState<SelectionState>({ ...atRest, cursor: null });
  // A new position or hint puts everything down. The cursor goes to the hint, or stays in its column.
  const isCurrent = (kept: SelectionState): boolean =>
    kept.game === game && (!hint || kept.hint === hint);
  const state: SelectionState = isCurrent(stored)
    ? stored
    : { ...atRest, cursor: stored.cursor && (hintedCards ?? runOf(stored.cursor.from)) };
  const { lifted, cursor, fanned } = state;
  const change = (changes: Partial<SelectionState>): void =>
    setState((now) => ({ ...(isCurrent(now) ? now : state), ...changes }));
  if (state !== stored && (stored.lifted || stored.cursor || stored.fanned !== null))
    setState(state);

  function isHinted({ from, count }: Selection): boolean {
    return hinted?.from === from && count > 0 && count <= hinted.count;
  }

  function moveOf(cards: Selection): Move | null {
    return isHinted(cards) ? hinted! : game && rules.bestMove(game, cards);
  }

  function play(step: Step): boolean {
    if (!game) return false;
    const text = rules.whyNot(game, step);
    if (text) onMessage({ text, kind: 'refusal', isAboutCards: step.type === 'move' });
    else onStep(step);
    return !text;
  }

  function refuse(cards: Selection): void {
    onMessage({ text: rules.whyImmovable(game!, cards), kind: 'refusal', isAboutCards: true });
  }

  function send(cards: Selection): boolean {
    const move = moveOf(cards);
    if (!move) refuse(cards);
    else if (cursor || lifted) change({ lifted: null, cursor: cursor && runOf(move.to) });
    return !!move && play(move);
  }

  function lift(cards: Selection): void {
    const targets = rules.movesOf(game!, cards.from, cards.count).map(({ to }) => to + 1);
    if (targets.length === 0) return refuse(cards);
    change({ lifted: cards, fanned: null });
    const text = tableText('told.lifted', {
      cards: runName(columns[cards.from]!.slice(-cards.count)),
      columns: targets.sort((a, b) => a - b).join(', '),
    });
    onMessage({ text, kind: 'spoken' });
  }

  function place(cards: Selection, to: number): boolean {
    change({ lifted: null });
    return play({ type: 'move', ...cards, to });
  }

  function putBack(): void {
    change({ lifted: null, cursor: cursor && lifted });
    onMessage({ text: tableText('told.putBack'), kind: 'spoken' });
  }

  function fan(column: number | null): void {
    const isOpening = column !== null;
    change({ fanned: column, lifted: null, cursor: cursor && isOpening ? runOf(column) : cursor });
    onMessage(
      isOpening ? { text: tableText('told.fanned', { column: column + 1 }), kind: 'spoken' } : null,
    );
  }

  const isMovable = ({ from, count }: Selection): boolean =>
    count > 0 && count <= runOf(from).count;

  return {
    ...state,
    columns,
    firstCursor: fanned === null ? (hintedCards ?? runOf(0)) : runOf(fanned),
    runOf,
    isMovable,
    moveOf,
    play,
    refuse,
    putBack,
    tap(cards) {
      if (lifted && lifted.from !== cards.from) return place(lifted, cards.from);
      if (lifted && (cards.count === 0 || cards.count === lifted.count)) putBack();
      else if (cards.count === 0) return false;
      // Whoever taps the buried part of a crowded column is trying to read it.
      else if (!isMovable(cards) && crowded.includes(cards.from) && fanned === null)
        fan(cards.from);
      else if (twoTaps && !isHinted(cards)) lift(cards);
      else return send(cards);
      return false;
    },
    enter(cards) {
      if (lifted && lifted.from !== cards.from) place(lifted, cards.from);
      else if (isHinted(cards) || lifted?.count === cards.count) send(cards);
      else if (cards.count > 0) lift(cards);
    },
    setCursor(next) {
      // The cursor leaves a fan by closing it, since the other columns lie under its veil.
      if (next !== cursor)
        change({ cursor: next, fanned: next && next.from !== fanned ? null : fanned });
    },
    closeFan: () => fan(null),
    fanNext() {
      if (crowded.length > 0) fan(crowded.find((column) => column > (fanned ?? -1)) ?? null);
      else onMessage({ text: tableText('refused.no-crowd'), kind: 'refusal' });
    },
  };
}
