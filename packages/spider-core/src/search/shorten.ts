import type { Layout } from './layout';
import { NO_CARD, Replay, type Errand } from './replay';
import type { Task } from './task';

/** Cuts moves out of a line, for as long as what is left ends in the same position. */
class Editor {
  private errands: Errand[] = [];
  private end = '';
  private readonly start: Replay;
  /** The table before the errand that is being looked at. */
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
      trial.play(trial.errandOf(step));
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
    this.errands = steps.map((step) => {
      const errand = trial.errandOf(step);
      trial.play(errand);
      return errand;
    });
    this.end = trial.key();

    before.copy(start);
    const kept: number[] = [];
    while (kept.length < this.errands.length) {
      if (!this.cut(kept.length)) kept.push(before.play(this.errands[kept.length]!));
    }
    return kept;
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

  /** Puts `instead` at `index` and leaves out `dropped`, if the end then stays the same. */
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
    if (trial.key() !== this.end) return false;
    this.errands = [...errands.slice(0, index), ...rest];
    return true;
  }
}

/** A line to the same end, without the moves that it can do without and with no position twice. */
export function* shorten(layout: Layout, steps: readonly number[]): Task<readonly number[]> {
  if (steps.length < 2) return steps;
  const editor = new Editor(layout);
  for (;;) {
    let shorter = editor.withoutDetours(steps);
    if (shorter.length === steps.length) shorter = editor.withoutLoops(steps);
    if (shorter.length === steps.length) return steps;
    steps = shorter;
    yield;
  }
}
