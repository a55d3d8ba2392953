import {
  formatPosition,
  newGame,
  parsePosition,
  reduce,
  saveGame,
  score,
} from '@spider-solitaire/core';
import { solve } from '@spider-solitaire/core/solver';
import { expect, test } from 'vitest';
import { checkWin } from '../../examples/leaderboard/check-win';

const CONTEST = { suits: 1, deal: 1 } as const;
const START = newGame(CONTEST);
const winningLine = (game) => solve(game, { maxNodes: 1_000_000 }).actions;
const LINE = winningLine(START);
const WON = LINE.reduce(reduce, START);

/** What a page posts, with the contest's own level and number whatever the game. */
const claimOf = (game) => ({ ...CONTEST, score: score(game), save: saveGame(game) });
const edited = (game, changes) => JSON.stringify({ ...JSON.parse(saveGame(game)), ...changes });

test('an honest win passes', () => {
  const moves = LINE.length;
  expect(checkWin(CONTEST, claimOf(WON))).toEqual({ ok: true, score: 1300 - moves, moves });
});

test('undone moves count against the score', () => {
  const won = [LINE[0], { type: 'undo' }, ...LINE].reduce(reduce, START);
  expect(checkWin(CONTEST, claimOf(won))).toMatchObject({ ok: true, score: score(WON) - 2 });
});

const easy = parsePosition(
  '1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n2: AS\ndone: S S S S S S S',
).value;
const copy = parsePosition(formatPosition(START)).value;
const other = newGame({ suits: 1, deal: 2 });
const wonFrom = (game) => winningLine(game).reduce(reduce, game);

test.each([
  ['a win from position text', 'other-deal', claimOf(wonFrom(easy))],
  ["a win from the deal's own position text", 'other-deal', claimOf(LINE.reduce(reduce, copy))],
  ['a win of another deal', 'other-deal', claimOf(wonFrom(other))],
  ['that win with the number changed', 'bad-save', { save: edited(wonFrom(other), { start: 1 }) }],
  ['a game one move short', 'not-won', claimOf(LINE.slice(0, -1).reduce(reduce, START))],
  ['a higher score', 'wrong-score', { ...claimOf(WON), score: score(WON) + 1 }],
  ['a score as text', 'wrong-score', { ...claimOf(WON), score: String(score(WON)) }],
  ['a lower move count', 'bad-save', { save: edited(WON, { moves: LINE.length - 2 }) }],
  ['a save cut short', 'bad-save', { save: saveGame(WON).slice(0, -9) }],
  ['a game in place of its save', 'bad-save', { save: WON }],
  ['a huge save', 'bad-save', { save: saveGame(WON).padEnd(2_000_000) }],
  ['nothing', 'bad-save', null],
])('%s fails as %s', (_, reason, posted) => {
  expect(checkWin(CONTEST, posted)).toEqual({ ok: false, reason });
});

test('the same number at an easier level fails', () => {
  const claim = { ...claimOf(WON), suits: 4 };
  expect(checkWin({ suits: 4, deal: 1 }, claim)).toEqual({ ok: false, reason: 'other-deal' });
});
