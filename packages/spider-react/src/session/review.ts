// Reviewing a game, and what that does to one that is not finished. It loads on first use.
import type { Game, Review } from '@spider-solitaire/core';
import { stepCount, type ReviewSoFar } from '@spider-solitaire/core/internal';
import { holdEngine, search } from '../engine/engine';
import { isUnfinished } from '../storage/game-list';
import type { SavedGame } from '../storage/saved-game';
import type { Session } from './types';

const HINDSIGHT_BUDGET = { maxMs: 6000 };

/** Whoever closes a review and opens it again does not wait twice. */
const reviews = new WeakMap<Game, Review>();

async function withEngine<T>(run: () => Promise<T>): Promise<T> {
  const release = holdEngine();
  return run().finally(release);
}

/** Resolves to undefined when aborted. */
export async function reviewGame(
  game: Game,
  signal: AbortSignal,
  onProgress: (soFar: ReviewSoFar) => void,
): Promise<Review | undefined> {
  const review =
    reviews.get(game) ??
    (await withEngine(() => search({ kind: 'review', game }, signal, onProgress)));
  if (review) reviews.set(game, review);
  return review;
}

/** The last step from which the solver found a win. Null if it found none, undefined when aborted. */
export async function lastWinnableStep(
  game: Game,
  signal: AbortSignal,
): Promise<number | null | undefined> {
  const job = { kind: 'rewind', game, budget: HINDSIGHT_BUDGET } as const;
  const found = await withEngine(() => search(job, signal));
  return found && stepCount(game) - found.undos;
}

export function isGameUnfinished(session: Session, id: string): boolean {
  const entry = session.getLibrary().entry(id);
  // A game is listed from its first move.
  return !entry || isUnfinished(entry);
}

/** Marks a game, on the table or not, unless it has ended. */
export function markUnfinished(
  session: Session,
  id: string,
  marks: Partial<Pick<SavedGame, 'helped' | 'unaided'>>,
): void {
  if (!isGameUnfinished(session, id)) return;
  const library = session.getLibrary();
  session.run(({ table, emit, commit }) => {
    const isOnTable = id === table.saved!.id;
    const saved = isOnTable ? table.saved : library.game(id).value;
    if (!saved) return;
    if (isOnTable) table.mark(marks);
    else library.put({ ...saved, ...marks });
    if (marks.helped) emit({ type: 'help', game: saved.game });
    commit();
  });
}

/** Plays on from a position as a game of its own, which stays out of the records. */
export function startPractice(session: Session, game: Game): void {
  const marks = { isPractice: true };
  session.run(({ go }) =>
    go({ candidates: () => [], otherwise: () => game, isVisit: true, marks }),
  );
}
