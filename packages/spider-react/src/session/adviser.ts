// Hints and the solver's answers: what is asked of the engine, and what comes of it. It loads with
// the searches.
import { status, view } from '@spider-solitaire/core';
import type { Action, Game, Hint } from '@spider-solitaire/core';
import { changeBetween, Proofs, stepCount } from '@spider-solitaire/core/internal';
import type { Budget, Solution } from '@spider-solitaire/core/solver';
import { holdEngine, LoadError, search } from '../engine/engine';
import type { SpiderFeatures } from '../features';
import type { Timers } from '../storage/saver';
import { followedLesson, nextIdea, type Ideas } from './ideas';
import { Playback } from './playback';
import { Study } from './study';
import type { Advice, Plan, PlaybackCommand, PlaybackKind, SpiderEvent, Verdict } from './types';

const SOLVE_BUDGET = { maxMs: 10_000 };
/** For a win that is known to exist. The player can cancel the search. */
const UNTIL_FOUND = { maxMs: Infinity };
/** Going back spends its whole budget whenever a position cannot be proved lost, so it gets less. */
const REWIND_BUDGET = { maxMs: 4000 };
/** In positions, so that a slow phone offers the same finishes as a fast desktop. */
const FINISH_BUDGET = { maxNodes: 300_000 };
/** Nobody needs to hear of a dead end in a position that they are only passing through. */
const DEAD_END_WAIT_MS = 400;

/** What the adviser needs of the session. */
interface AdvisedSession {
  readonly game: Game;
  /** Missing while the session is closed. */
  readonly timers?: Timers;
  readonly features: Required<SpiderFeatures>;
  /** Returns null if the action is accepted. */
  act(action: Action, count: number, isAdvised: true): unknown;
  markHelp(game: Game, by: 'hint' | 'solver'): void;
  readonly publisher: { emit(event: SpiderEvent): void };
  publish(): void;
}

function hidesNoCard(game: Game): boolean {
  const { dealsLeft, columns } = view(game);
  return dealsLeft === 0 && columns.every(([first]) => !first || first.face);
}

export class Adviser {
  advice: Advice | null = null;
  canFinish = false;
  isDeadEnd = false;

  /** The player's request. It ends when the position changes, or they ask for something else. */
  #asked = new AbortController();
  /** The searches for a finish and for a dead end, which nobody has to ask for. */
  #unasked = new AbortController();
  #playback?: Playback;
  #ideas?: Ideas;
  #releaseEngine?: () => void;
  /** Every answer of the solver's is looked up here first, and kept here. */
  readonly #proofs = new Proofs();

  constructor(private readonly session: AdvisedSession) {}

  close(): void {
    this.#unasked.abort();
    this.#releaseEngine?.();
    this.#releaseEngine = undefined;
  }

  /** Runs a playback on these timers, or with none holds it where it is. */
  runPlayback(timers: Timers | undefined): void {
    this.#playback?.run(timers);
  }

  /** The worker is kept between searches for as long as the session is open. */
  readonly #search: typeof search = (...job) => {
    if (this.session.timers) this.#releaseEngine ??= holdEngine();
    return search(...job);
  };

  readonly study = new Study(this.#search, (game) => {
    this.session.markHelp(game, 'hint');
    this.session.publish();
  });

  /** Cancels a search, stops a playback, or puts a hint or an answer away. */
  dismiss(): void {
    this.#asked.abort();
    this.#asked = new AbortController();
    this.#playback?.run(undefined);
    this.#playback = undefined;
    this.advice = null;
  }

  /** Follows the table to another position. `before` is missing if the cards are others. */
  follow(before?: Game): void {
    const { game, features, timers } = this.session;
    const change = before && changeBetween(before, game).type;
    const isOpen = status(game) !== 'won';
    this.canFinish &&= !!change && isOpen && hidesNoCard(game);
    // Whatever follows a dead end is one too. After an undo it stands until the search says no, or
    // its buttons would vanish and come back under a finger that is pressing Undo again.
    this.isDeadEnd &&= change === 'step' || change === 'undo';
    this.#unasked.abort();
    const { signal } = (this.#unasked = new AbortController());
    if (!timers || !isOpen) return;
    if (features.solver && hidesNoCard(game)) void this.#lookForFinish(signal);

    const canBeLost = features.hint && view(game).dealsLeft === 0 && status(game) === 'playing';
    this.isDeadEnd &&= canBeLost;
    if (!canBeLost || (this.isDeadEnd && change === 'step')) return;
    const wait = this.isDeadEnd ? 0 : DEAD_END_WAIT_MS;
    const timer = timers.setTimeout(() => void this.#lookForDeadEnd(signal), wait);
    signal.addEventListener('abort', () => timers.clearTimeout(timer));
  }

  // Nobody has asked for these two, so a search that fails says nothing.
  async #lookForFinish(signal: AbortSignal): Promise<void> {
    const solution = await this.#solve(FINISH_BUDGET, signal).catch(() => undefined);
    if (signal.aborted) return;
    this.canFinish = solution?.verdict === 'winnable';
    this.session.publish();
  }

  async #lookForDeadEnd(signal: AbortSignal): Promise<void> {
    const job = { kind: 'dead-end', game: this.session.game } as const;
    const isDeadEnd = await this.#search(job, signal).catch(() => false);
    if (signal.aborted) return;
    this.isDeadEnd = !!isDeadEnd;
    if (isDeadEnd) this.#proofs.add(job.game, { verdict: 'unwinnable' });
    this.session.publish();
  }

  #show(advice: Advice | null): void {
    this.advice = advice;
    this.session.publish();
  }

  /**
   * Runs one of the player's requests: a search, and then what to do with its answer. Resolves to
   * undefined if it is overtaken, or if the search fails, which the advice then says.
   */
  async #request<Found, Answer>(
    meanwhile: Advice | null,
    find: (signal: AbortSignal) => Promise<Found | undefined>,
    answer: (found: Found, signal: AbortSignal) => Answer,
  ): Promise<Answer | undefined> {
    this.dismiss();
    const { signal } = this.#asked;
    this.#show(meanwhile);
    let found: Found | undefined;
    try {
      found = await find(signal);
    } catch (error) {
      const cause = error instanceof LoadError ? 'load' : 'search';
      const retry = (): void => void this.#request(meanwhile, find, answer);
      if (!signal.aborted) this.#show({ type: 'failed', cause, retry });
    }
    return found === undefined || signal.aborted ? undefined : answer(found, signal);
  }

  #showIdea(ideas: Ideas, isNumbered: boolean): Hint {
    const { game, lessons, shown } = (this.#ideas = ideas);
    const lesson = lessons[shown]!;
    // The board knows by a new object that the hint has been asked for again.
    const hint = { ...lesson.hint };
    const idea = isNumbered ? { number: shown + 1, count: lessons.length } : undefined;
    this.advice = { type: 'hint', ...lesson, hint, idea };
    this.session.publisher.emit({ type: 'hint', game, hint });
    if (hint.action) this.session.markHelp(game, 'hint');
    this.session.publish();
    return hint;
  }

  async hint(): Promise<Hint | null> {
    const { game } = this.session;
    const followed = followedLesson(game, this.#ideas);
    const hint = await this.#request(
      null,
      async (signal) => followed ?? this.#search({ kind: 'hint', game }, signal),
      (lesson) => this.#showIdea({ game, lessons: [lesson], shown: 0, isOther: !!followed }, false),
    );
    return hint ?? null;
  }

  /** The next idea if a hint is on show, and otherwise the hint. */
  async nextHint(): Promise<Hint | null> {
    const { advice } = this;
    const ideas = this.#ideas;
    if (advice?.type !== 'hint' || !advice.hint.action || !ideas) return this.hint();
    const job = { kind: 'other-plans', game: ideas.game } as const;
    const hint = await this.#request(
      advice,
      async (signal) => (ideas.lessons.length > 1 ? [] : this.#search(job, signal)),
      (plans) => this.#showIdea(nextIdea(ideas, plans), true),
    );
    return hint ?? null;
  }

  async #solve(budget: Budget, signal: AbortSignal): Promise<Solution | undefined> {
    const { game } = this.session;
    const actions = this.#proofs.winFrom(game);
    if (actions) return { verdict: 'winnable', actions };
    if (this.#proofs.boundsOf(game).lost <= stepCount(game)) return { verdict: 'unwinnable' };
    const solution = await this.#search({ kind: 'solve', game, budget }, signal);
    if (solution) this.#proofs.add(game, solution);
    return solution;
  }

  #isKnownWinnable(): boolean {
    const { game } = this.session;
    return this.#proofs.boundsOf(game).winnable === stepCount(game);
  }

  /** Only an answer is help. Returns false if a listener has met that with another game. */
  #answers(isAnswer: boolean, signal: AbortSignal): boolean {
    if (isAnswer) this.session.markHelp(this.session.game, 'solver');
    this.session.publish();
    return !signal.aborted;
  }

  async canWin(): Promise<Verdict | null> {
    if (status(this.session.game) === 'won') return 'winnable';
    const verdict = await this.#request(
      { type: 'searching' },
      async (signal) =>
        this.#isKnownWinnable() ? 'winnable' : (await this.#solve(SOLVE_BUDGET, signal))?.verdict,
      (verdict, signal) => {
        if (this.#answers(verdict !== 'unknown', signal)) this.#show({ type: 'verdict', verdict });
        return verdict;
      },
    );
    return verdict ?? (this.advice?.type === 'failed' ? 'unknown' : null);
  }

  showSolution(): void {
    if (status(this.session.game) === 'won') return;
    void this.#request(
      { type: 'searching' },
      (signal) => this.#solve(this.#isKnownWinnable() ? UNTIL_FOUND : SOLVE_BUDGET, signal),
      (solution, signal) =>
        this.#answers(solution.verdict !== 'unknown', signal) &&
        this.#playWin('solution', solution),
    );
  }

  /** A finish leaves no mark of help, so it must not see a hidden card. */
  finish(): void {
    if (status(this.session.game) === 'won' || !hidesNoCard(this.session.game)) return;
    void this.#request(
      null,
      (signal) => this.#solve(FINISH_BUDGET, signal),
      (solution) => {
        this.canFinish = solution.verdict === 'winnable';
        this.#playWin('finish', solution);
      },
    );
  }

  /** The last step that is proved winnable, or -1. */
  async #lastWinnable(game: Game, signal: AbortSignal): Promise<number | undefined> {
    const known = this.#proofs.boundsOf(game);
    if (known.winnable + 1 >= known.lost) return known.winnable;
    const job = { kind: 'rewind', game, known, budget: REWIND_BUDGET } as const;
    const found = await this.#search(job, signal);
    if (found) this.#proofs.addRewind(game, found);
    return found?.winnable;
  }

  rewind(): void {
    const { game } = this.session;
    if (status(game) === 'won') return;
    void this.#request(
      { type: 'searching' },
      (signal) => this.#lastWinnable(game, signal),
      (step, signal) => {
        if (!this.#answers(step >= 0, signal)) return;
        const undos = step < 0 ? null : stepCount(game) - step;
        this.advice = { type: 'rewound', undos };
        if (undos) this.session.act({ type: 'undo' }, undos, true);
        this.session.publish();
      },
    );
  }

  #playWin(kind: PlaybackKind, solution: Solution): void {
    if (solution.verdict === 'winnable') this.play(kind, { plan: solution.actions, played: 0 });
    else this.#show({ type: 'verdict', verdict: solution.verdict });
  }

  /** Plays the moves that the hint on show has counted. It never deals for the player. */
  playHint(): void {
    const { advice } = this;
    if (advice?.type !== 'hint' || advice.hint.action?.type !== 'move') return;
    this.play('plan', advice, advice.played + advice.hint.steps);
  }

  play(kind: PlaybackKind, { plan, played }: Plan, end = plan.length): void {
    this.dismiss();
    const playback = (this.#playback = new Playback(kind, { plan, played, end }, (action) => {
      this.advice = playback.advice();
      if (this.session.act(action, 1, true)) {
        this.dismiss();
        this.session.publish();
      }
    }));
    // The player has just asked for the first move of a plan, and has seen what it is.
    if (kind === 'plan') playback.go(1);
    else this.#show(playback.advice());
  }

  controlPlayback(command: PlaybackCommand): void {
    this.#playback?.control(command);
    if (this.#playback) this.#show(this.#playback.advice());
  }
}
