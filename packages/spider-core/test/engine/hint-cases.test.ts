import { describe, expect, test } from 'vitest';
import { hint, status, view, type Game } from '../../src';
import { explain } from '../../src/hint/explain';
import { seeded } from '../../src/search/numbers';
import { move, position, readCase } from '../positions';
import { coldHint, dealt, faceDown, followHints, withHiddenShuffled } from './games';

describe('shared cases', () => {
  for (const { name, expect: outcome, position: lines } of JSON.parse(readCase('hints.json'))
    .cases) {
    test(name, () => {
      const start = position(lines);
      const isMet = {
        deal: () => hint(start).action?.type === 'deal',
        'dead-end': () => hint(start).action === null && hint(start).reason === 'dead-end',
        'reaches-deal': (game: Game) => view(game).dealsLeft < view(start).dealsLeft,
        'turns-a-card': (game: Game) => faceDown(game) < faceDown(start),
        wins: (game: Game) => status(game) === 'won',
      }[outcome as string]!;
      expect(isMet(followHints(start, 60, isMet).games.at(-1)!)).toBe(true);
    });
  }
});

test('a move that the turning move does not need is not said to lead to it', () => {
  const game = position([
    '1: [5C QH 2S 9D 4D] 6C 5C 4C JD TD 9S 8C',
    '2: [8S 7S KH 3S 2H] QC JS',
    '3: [KS QD 5H 5H 8D] AS KH QH JH TH 9H 8H 7H 6H 5S 4C 3D',
    '4: [6D JC QC 5D TC] 6C',
    '5: [4S 2D AH 7C] AC TC 5D 4D 3D',
    '6: AD',
    '7: [KD 3C] AH 7H 6D 4H 3H',
    '8: [9H 3S 2D 9D] AD QS JS TS 9S 8S 7S 6S 5S 4S',
    '9: AS',
    'stock: 8H 3C 2H 2S TD 8D JC QD QS 6H 7C TS 7D 7D TH JD KS 2C 8C 3H KC JH 9C KC 6S KD 4H 2C AC 9C',
  ]);
  const plan = [move(4, 7), move(3, 9)];
  expect(explain(game.table, plan)).toEqual({ action: plan[0], reason: 'tidies', steps: 1 });
});

test('hidden cards never change the hint at its full strength', async () => {
  const { games, hints } = followHints(dealt(4, 12), 20);
  const otherHint = await coldHint();
  expect(games.map((game) => otherHint(withHiddenShuffled(game, seeded(1))))).toEqual(hints);
});
