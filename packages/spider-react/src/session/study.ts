// Looking back on a game: its review, the goals that it missed, and the coach's game of its cards.
import { saveGame, type Game, type Review } from '@spider-solitaire/core';
import { restarted, type Miss, type ReviewSoFar } from '@spider-solitaire/core/internal';
import type { search } from '../engine/engine';
import type { Answers, OnProgress } from '../engine/jobs';

/** Enough for a review and the day's puzzles, so that whoever comes back does not wait twice. */
const REMEMBERED_ANSWERS = 24;

export interface StudyOptions {
  signal?: AbortSignal;
}

export interface ReviewOptions extends StudyOptions {
  /** Gets the review as far as it has come, up to the step `reached`. */
  onProgress?(soFar: Review & { reached: number }): void;
}

/** Each method resolves to null when it is aborted. */
export class Study {
  readonly #answers = new Map<string, unknown>();

  /** A better line and a missed goal are each a hint, which `onHint` is told of. */
  constructor(
    private readonly find: typeof search,
    private readonly onHint: (game: Game) => void,
  ) {}

  async #ask<Kind extends keyof Answers>(
    kind: Kind,
    game: Game,
    { signal = new AbortController().signal }: StudyOptions = {},
    onProgress?: OnProgress,
  ): Promise<Answers[Kind] | null> {
    const answers = this.#answers;
    const key = kind + saveGame(game);
    const answer = answers.get(key) ?? (await this.find({ kind, game }, signal, onProgress));
    if (!answer || signal.aborted) return null;
    answers.set(key, answer);
    if (answers.size > REMEMBERED_ANSWERS) answers.delete(answers.keys().next().value!);
    return answer as Answers[Kind];
  }

  async review(game: Game, options?: ReviewOptions): Promise<Review | null> {
    const review = await this.#ask('review', game, options, (soFar: ReviewSoFar) => {
      if (soFar.mistakes.length > 0) this.onHint(game);
      options?.onProgress?.(soFar);
    });
    if (review?.mistakes.length) this.onHint(game);
    return review;
  }

  async missedGoals(game: Game, options?: StudyOptions): Promise<Miss[] | null> {
    const misses = await this.#ask('misses', game, options);
    if (misses?.length) this.onHint(game);
    return misses;
  }

  coachGame(game: Game, options?: StudyOptions): Promise<Game | null> {
    return this.#ask('follow-hints', restarted(game), options);
  }
}
