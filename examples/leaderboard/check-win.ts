import { loadGame, score, status, view, type Suits } from '@spider-solitaire/core';

/** The deal that the leaderboard is for. The server chooses it, never the request. */
export interface Contest {
  suits: Suits;
  deal: number;
}

export type Check =
  | { ok: true; score: number; moves: number }
  | { ok: false; reason: 'bad-save' | 'other-deal' | 'not-won' | 'wrong-score' };

/** Checks what a page posted from `onWin`. Only the save is believed, since it can be replayed. */
export function checkWin(contest: Contest, posted: unknown): Check {
  const claim: { save?: unknown; score?: unknown } = Object(posted);
  const loaded = typeof claim.save === 'string' ? loadGame(claim.save) : undefined;
  if (!loaded?.ok) return { ok: false, reason: 'bad-save' };

  // A game from position text has no deal number, and a number means other cards at another level.
  const game = loaded.value;
  const { suits, deal, moves } = view(game);
  if (suits !== contest.suits || deal !== contest.deal) return { ok: false, reason: 'other-deal' };
  if (status(game) !== 'won') return { ok: false, reason: 'not-won' };
  if (claim.score !== score(game)) return { ok: false, reason: 'wrong-score' };
  return { ok: true, score: score(game), moves };
}
