import { describe, expect, test } from 'vitest';
import { formatPosition, newGame, reduce, score, status, whyNot, type Suits } from '../src';
import { position, readCase } from './positions';

describe('deal vectors', () => {
  const vectors = [...readCase('deals.txt').matchAll(/# suits (\d) deal (\d+)\n([^#]*done:\n)/g)];

  test('all ten are read', () => expect(vectors).toHaveLength(10));

  test.each(vectors.map(([, suits, deal, text]) => [Number(suits), Number(deal), text] as const))(
    '%i suits, deal %i',
    (suits, deal, text) => {
      expect(formatPosition(newGame({ suits: suits as Suits, deal }))).toBe(text);
    },
  );
});

describe('rule cases', () => {
  for (const rule of JSON.parse(readCase('rules.json')).cases) {
    test(rule.name, () => {
      let game = position(rule.position);
      for (const step of rule.steps) {
        const next = reduce(game, step.action);
        expect(next !== game).toBe(step.accepted);
        expect(whyNot(game, step.action) === null).toBe(step.accepted);
        expect([score(next), status(next)]).toEqual([step.score, step.status]);
        if (step.position) expect(formatPosition(next)).toBe(`${step.position.join('\n')}\n`);
        game = next;
      }
    });
  }
});
