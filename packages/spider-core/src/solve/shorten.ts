import type { Layout } from '../search/layout';
import type { Task } from '../search/task';
import { NO_CARD, Replay, type Errand } from './replay';

/** Cuts moves out of a win, one at a time, for as long as what is left still wins. */
class Editor {
  errands: Errand[];
  /** The table before the errand that is being looked at. */
  private readonly before: Replay;
  private readonly trial: Replay;
  private readonly start: Replay;

  constructor(layout: Layout, steps: readonly number[]) {
    this.start = new Replay(layout);
    this.before = new Replay(layout);
    this.trial = new Replay(layout);
    this.errands = steps.map((step) => {
      const errand = this.trial.errandOf(step);
      this.trial.play(errand);
      return errand;
    });
  }

  /** Goes through the win once, and tells whether it got shorter. */
  *pass(): Task<boolean> {
    const { length } = this.errands;
    this.before.copy(this.start);
    for (let index = 0; index < this.errands.length;) {
      if (!this.cut(index)) this.before.play(this.errands[index++]!);
    }
    yield;
    return this.errands.length < length;
  }

  steps(): number[] {
    this.trial.copy(this.start);
    return this.errands.map((errand) => this.trial.play(errand));
  }

  /** Tries to leave a move out, or to send its card straight to where it goes next. */
  private cut(index: number): boolean {
    const { errands } = this;
    const { card } = errands[index]!;
    if (card === NO_CARD) return false;
    if (this.adopt(index, null, -1)) return true;
    let next = index + 1;
    while (next < errands.length && errands[next]!.card !== card) next++;
    return next < errands.length && this.adopt(index, errands[next]!, next);
  }

  /** Puts `instead` at `index` and leaves out `dropped`, if the game is then still won. */
  private adopt(index: number, instead: Errand | null, dropped: number): boolean {
    const { errands, trial } = this;
    trial.copy(this.before);
    const rest: Errand[] = [];
    for (let at = index; at < errands.length; at++) {
      const errand = at === index ? instead : errands[at]!;
      if (!errand || at === dropped || trial.isNeedless(errand)) continue;
      if (trial.play(errand) < 0) return false;
      rest.push(errand);
    }
    if (!trial.isWon()) return false;
    this.errands = [...errands.slice(0, index), ...rest];
    return true;
  }
}

/** A win without the moves that it can do without. */
export function* shorten(layout: Layout, steps: readonly number[]): Task<number[]> {
  const editor = new Editor(layout, steps);
  while (yield* editor.pass());
  return editor.steps();
}
