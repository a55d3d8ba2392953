import { expect, test } from 'vitest';
import type { Step } from '../../src';
import { reasonFor } from '../../src/coach/reason';
import { identityOf, type Face } from '../../src/rules/card';
import { gameFrom } from '../../src/rules/game';
import { setTable } from '../../src/rules/table';
import { move, play } from '../positions';

const DEAL = { type: 'deal' } as const;

/** Columns such as `?? 7S 6H`, where `??` is face down. Aces fill the other columns and the stock. */
function gameOf(text: string) {
  const columns = [...text.split('|'), ...Array<string>(10).fill('AC')]
    .slice(0, 10)
    .map((column) => {
      const faces = column.split(' ').filter(Boolean);
      return {
        cards: faces.map((face) => identityOf(face === '??' ? 'AC' : (face as Face))),
        down: faces.filter((face) => face === '??').length,
      };
    });
  return gameFrom(4, null, setTable(columns, Array(10).fill(identityOf('AC')), []));
}

const HEARTS = 'KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H';

test.each<[string, string, Step[], Step[]]>([
  ['missed-run H', `${HEARTS} | 9S AH`, [DEAL], [move(1, 0), DEAL]],
  ['dealt-early', '?? 5H | 6S', [DEAL], [move(0, 1)]],
  ['king-took-last-column KS', '?? KS | | ?? 5H | 6S', [move(0, 1)], [move(2, 3)]],
  ['king-in-empty-column KS', '?? KS | | ?? 5H | 6S |', [move(0, 1)], [move(2, 3)]],
  ['spent-empty-column', '?? QS | | ?? 5H | 6S', [move(0, 1)], [move(2, 3)]],
  ['missed-empty-column', '?? 5H | 6S | 9S | TH', [move(0, 1)], [move(2, 3), move(0, 1)]],
  ['broke-run 8S', '?? 5H | 6S | 9S 8S | 9H', [move(2, 3), move(0, 1)], [move(0, 1)]],
  ['off-suit 5H', '?? 5H | 6S | 6H', [move(0, 1)], [move(0, 2)]],
  ['buried-card 6S', '?? 5H | ?? 6S | 7D', [move(0, 1)], [move(1, 2)]],
  ['missed-join 8S', 'KD 8S | 9S', [DEAL], [move(0, 1), DEAL]],
  ['longer-column', '?? ?? 5H | 6S | ?? 9S | TH', [move(0, 1)], [move(2, 3)]],
  ['less-order', 'KD 8S | 9H', [DEAL], [move(0, 1), DEAL]],
  ['fewer-places', '?? 5H | 6S | ?? 9S | TH | TD', [move(0, 1)], [move(2, 3)]],
  ['weaker', '?? 5H | 6S | ?? 9S | TH', [move(0, 1)], [move(2, 3)]],
  // A column that was only borrowed is not spent, and a run that was put back is not broken.
  [
    'weaker',
    '?? 5H | 6S | ?? 9S | TH | | QD JD',
    [move(5, 4), move(4, 5), move(0, 1)],
    [move(2, 3)],
  ],
  // Which of two equal cards goes on its suit makes no difference.
  ['weaker', '?? 5H | ?? 5H | 6H', [move(0, 2)], [move(1, 2)]],
])('%s in %s', (expected, text, played, better) => {
  const game = gameOf(text);
  for (const line of [played, better]) play(game, ...line);
  expect(Object.values(reasonFor(game.table, { played, better }, false)).join(' ')).toBe(expected);
});

test.each([
  ['took-last-column QS', '9D QS | | ?? 5H | 6S', move(0, 1)],
  // A whole column that goes to the empty one leaves another empty.
  ['dead-end', 'QS | | ?? 5H | 6S', move(0, 1)],
  ['dead-end', '9D 5D | 6D | ?? 5H | 6S', move(0, 1)],
])('%s where the move ends the game in %s', (expected, text, played) => {
  const lines = { played: [played], better: [move(2, 3)] };
  expect(Object.values(reasonFor(gameOf(text).table, lines, true)).join(' ')).toBe(expected);
});
