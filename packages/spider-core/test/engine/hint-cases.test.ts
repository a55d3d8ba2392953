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

test('a move that the turning move does not need is not said to lead to it', () => {
  const { games, hints } = followHints(dealt(4, 101), 45);
  const [game, { action, ...purpose }] = [games[45]!, hints[45]!];
  if (action?.type !== 'move') throw new Error('The 46th hint is no longer a move');
  expect(
    view(game)
      .columns[action.from]!.slice(-3)
      .map(({ face }) => face),
  ).toEqual(['5D', '4D', '3D']);
  expect(purpose).toEqual({ reason: 'tidies', steps: 1 });
});

test('hidden cards never change the hint at its full strength', async () => {
  const { games, hints } = followHints(dealt(4, 12), 20);
  const otherHint = await coldHint();
  expect(games.map((game) => otherHint(withHiddenShuffled(game, seeded(1))))).toEqual(hints);
});
