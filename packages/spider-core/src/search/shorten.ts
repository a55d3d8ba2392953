import type { Layout } from './board';
import { NO_CARD, Replay, type CardMove } from './replay';
import type { Task } from './task';

/** The most moves that are put off together. */
const LONGEST_STRETCH = 8;

/** Cuts moves out of a line, for as long as what is left ends in the same position. */
class LineEditor {
  private moves: CardMove[] = [];
  private end = '';
  private readonly start: Replay;
  /** The table before the move that is being looked at. */
  private readonly before: Replay;
  private readonly trial: Replay;

  constructor(layout: Layout) {
    this.start = new Replay(layout);
    this.before = new Replay(layout);
    this.trial = new Replay(layout);
  }

  /** The steps without any stretch that comes back to where it began. */
  withoutLoops(steps: readonly number[]): number[] {
    const { trial } = this;
    trial.copy(this.start);
    const kept: number[] = [];
    const keys = [trial.key()];
    for (const step of steps) {
      trial.play(trial.cardMoveOf(step));
      kept.push(step);
      keys.push(trial.key());
      kept.length = keys.indexOf(keys.at(-1)!);
      keys.length = kept.length + 1;
    }
    return kept;
  }

  /** Goes through the steps once, and tries to cut each. */
  withoutDetours(steps: readonly number[]): number[] {
    const { start, before, trial } = this;
    trial.copy(start);
    this.moves = steps.map((step) => {
      const move = trial.cardMoveOf(step);
      trial.play(move);
      return move;
    });
    this.end = trial.key();

    before.copy(start);
    const kept: number[] = [];
    while (kept.length < this.moves.length) {
      if (!this.cut(kept.length)) kept.push(before.play(this.moves[kept.length]!));
    }
    return kept;
  }

  /** Tries to leave a move out, or to send its card straight to where it goes next. */
  private cut(index: number): boolean {
    const { moves } = this;
    const { card } = moves[index]!;
    if (card === NO_CARD) return false;
    if (this.adopt(index, null, -1)) return true;
    let next = index + 1;
    while (next < moves.length && moves[next]!.card !== card) next++;
    return next < moves.length && this.adopt(index, moves[next]!, next);
  }

  /** Puts `instead` at `index` and leaves out `dropped`, if the end then stays the same. */
  private adopt(index: number, instead: CardMove | null, dropped: number): boolean {
    const { moves, trial } = this;
    trial.copy(this.before);
    const rest: CardMove[] = [];
    for (let at = index; at < moves.length; at++) {
      const move = at === index ? instead : moves[at]!;
      if (!move || at === dropped || trial.isNeedless(move)) continue;
      if (trial.play(move) < 0) return false;
      rest.push(move);
    }
    if (trial.key() !== this.end) return false;
    this.moves = [...moves.slice(0, index), ...rest];
    return true;
  }
}

/** A line to the same end, without the moves that it can do without and with no position twice. */
export function* shorten(layout: Layout, steps: readonly number[]): Task<readonly number[]> {
  if (steps.length < 2) return steps;
  const editor = new LineEditor(layout);
  for (;;) {
    let shorter = editor.withoutDetours(steps);
    if (shorter.length === steps.length) shorter = editor.withoutLoops(steps);
    if (shorter.length === steps.length) return steps;
    steps = shorter;
    yield;
  }
}

/**
 * A line that ends by turning a card, without the moves that could just as well follow it. Nothing
 * is lost by seeing the card first, and it may show a better use for a column or a parent.
 */
export function withoutEarlyMoves(layout: Layout, steps: readonly number[]): number[] {
  const start = new Replay(layout);
  const trial = new Replay(layout);
  let before = steps.map((step) => {
    const move = trial.cardMoveOf(step);
    trial.play(move);
    return move;
  });
  let after: CardMove[] = [];
  const end = trial.key();
  const faceDown = trial.faceDown();
  const plays = (moves: CardMove[]): boolean => moves.every((move) => trial.play(move) >= 0);

  // Moves that borrow a column can only be put off together, so it tries stretches of them.
  for (let last = before.length - 2; last >= 0; last--) {
    for (let first = last; first >= 0 && last - first < LONGEST_STRETCH; first--) {
      const kept = [...before.slice(0, first), ...before.slice(last + 1)];
      const putOff = [...before.slice(first, last + 1), ...after];
      trial.copy(start);
      if (!plays(kept) || trial.faceDown() !== faceDown) continue;
      if (!plays(putOff) || trial.key() !== end) continue;
      [before, after, last] = [kept, putOff, first];
      break;
    }
  }
  trial.copy(start);
  return before.map((move) => trial.play(move));
}
