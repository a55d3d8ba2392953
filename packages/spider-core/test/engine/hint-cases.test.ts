import { describe, expect, test } from 'vitest';
import { hint, status, view, type Game } from '../../src';
import { seeded } from '../../src/search/numbers';
import { position, readCase } from '../positions';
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

test('hidden cards never change the hint at its full strength', async () => {
  const { games, hints } = followHints(dealt(4, 12), 20);
  const otherHint = await coldHint();
  expect(games.map((game) => otherHint(withHiddenShuffled(game, seeded(1))))).toEqual(hints);
});
