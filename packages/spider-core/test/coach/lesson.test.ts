import { describe, expect, test } from 'vitest';
import { hint, status, stepsOf, view, winChance, type Game, type Step } from '../../src';
import { deadEndTask, explainPlan, lessonTask, otherPlansTask } from '../../src/internal';
import { seeded } from '../../src/search/numbers';
import { runToEnd } from '../../src/search/task';
import { solve } from '../../src/solver';
import { dealt, endgame, faceDown, followHints } from '../engine/games';
import { move, play, position } from '../positions';

const DEAL = { type: 'deal' } as const;
const RANKS = 'A23456789TJQK';
const showsNewCards = (before: Game, after: Game) =>
  faceDown(after) < faceDown(before) || view(after).dealsLeft < view(before).dealsLeft;

describe('lessons', () => {
  const { games, hints } = followHints(dealt(4, 44), 30);

  test('have a plan that is on the table so far, goes on as played and stops at new cards', () => {
    for (const [index, game] of games.entries()) {
      const { plan, played } = runToEnd(lessonTask(game));
      const followed = stepsOf(games.at(-1)!).slice(index - played, index - played + plan.length);
      expect(plan.slice(0, followed.length)).toEqual(followed);
      expect(showsNewCards(game, play(game, ...plan.slice(played, -1)))).toBe(false);
      expect(showsNewCards(game, play(game, ...plan.slice(played)))).toBe(true);
    }
  });

  test('a hint’s reason comes true on the table, in just as many steps as it says', () => {
    const gaps = (game) => view(game).columns.filter((cards) => cards.length === 0).length;
    const joins = (game, suit) =>
      view(game).columns.flatMap((cards) =>
        cards.slice(1).filter(({ face }, at) => {
          const parent = cards[at].face;
          return face?.[1] === suit && parent === RANKS[RANKS.indexOf(face[0]) + 1] + suit;
        }),
      ).length;
    const gains = {
      'turns-card': (before, after) => faceDown(after) < faceDown(before),
      'empties-column': (before, after) => gaps(after) > gaps(before),
      'joins-suit': (before, after, suit) => joins(after, suit) > joins(before, suit),
      deal: (before, after) => view(after).dealsLeft < view(before).dealsLeft,
    };
    const checked = new Set();
    for (const [index, { reason, steps, suit }] of hints.entries()) {
      const [before, after] = games.slice(index + steps - 1);
      if (!after || !gains[reason]) continue;
      expect(gains[reason](before, after, suit), `${reason} at ${index}`).toBe(true);
      checked.add(reason);
    }
    expect([...checked]).toEqual(expect.arrayContaining(['deal', 'joins-suit', 'turns-card']));
  });

  test('other plans are legal, start differently and turn other cards', () => {
    const counts = games.slice(0, 12).map((game) => {
      const { plan, played } = runToEnd(lessonTask(game));
      const plans = [plan.slice(played), ...runToEnd(otherPlansTask(game))];
      for (const each of plans) expect(showsNewCards(game, play(game, ...each))).toBe(true);
      const turned = plans.map((each) => each.at(-1)!).filter((step) => step.type === 'move');
      expect(new Set(turned.map(({ from }) => from)).size).toBe(turned.length);
      expect(new Set(plans.map(([first]) => JSON.stringify(first))).size).toBe(plans.length);
      return plans.length - 1;
    });
    expect([1, 2]).toContain(Math.max(...counts));
  });

  test('there is no other plan when only one card can be turned', () => {
    const game = position([
      '1: [KS QS JS TS 9S] AS',
      '2: 8S 7S 6S 5S 4S 3S 2S',
      'done: S S S S S S S',
    ]);
    expect(runToEnd(otherPlansTask(game))).toEqual([]);
  });
});

describe('explainPlan', () => {
  test.each([2, 4] as const)('is true of each step of a %i-suit solution', (suits) => {
    const games = [dealt(suits, 5)];
    const solution = solve(games[0]!, { maxNodes: 5_000_000 });
    const plan = solution.verdict === 'winnable' ? solution.actions : [];
    for (const step of plan) games.push(play(games.at(-1)!, step));
    const all = plan.map((_, played) => explainPlan(games[played]!, plan, played));
    expect(all.at(-1)).toMatchObject({ reason: 'wins', steps: 1 });

    for (const [
      played,
      { action, reason, steps, step, total, goal, suit, beforeDeal },
    ] of all.entries()) {
      const [now, then] = [view(games[played]!), view(games[played + steps]!)];
      expect(action).toBe(plan[played]);
      expect(total - step + 1).toBe(steps);
      expect(all[played - step + 1]).toMatchObject({ reason, step: 1, total });
      const marked = goal && now.columns[goal.column]![goal.index];
      const later = then.columns.flat().find(({ id }) => id === marked?.id);
      const next = all.slice(played).find((it) => !['tidies', 'fills-column'].includes(it.reason));
      const isTrue = {
        'turns-card': () => marked && !marked.face && later?.face,
        'finishes-run': () => marked?.face === `K${suit}` && !later,
        wins: () => marked?.face?.[0] === 'K' && status(games[played + steps]!) === 'won',
        'empties-column': () => goal?.index === 0 && then.columns[goal.column]!.length === 0,
        'joins-suit': () => marked?.face?.[1] === suit,
        'fills-column': () => action?.type === 'move' && now.columns[action.to]!.length === 0,
        tidies: () => goal === null && beforeDeal === (next?.reason === 'deal'),
        deal: () => action?.type === 'deal' && total === 1,
      }[reason as string];
      expect(isTrue?.(), `${reason} at ${played}`).toBeTruthy();
    }
  });

  const game = position([
    '1: [KS] QS 5H',
    '2: 6S',
    '3: 6H',
    '4: KH QH JH TH 9H 8H 7H',
    '5: [JS TS 9S] 4H 3H 2H AH',
    '6: [8S 7S 5S 4S 3S] 2S',
    '7: AS',
    'done: S S S H H H',
  ]);
  const along = (plan: Step[]) =>
    plan.slice(0, -1).map((_, played) => {
      const { reason, step, total, beforeDeal } = explainPlan(
        play(game, ...plan.slice(0, played)),
        plan,
        played,
      );
      return `${reason} ${step}/${total}${beforeDeal ? ' to deal' : ''}`;
    });

  test('tells tidying before a deal from tidying on the way to something else', () => {
    expect(along([move(0, 1), move(3, 7), move(3, 8), DEAL])).toEqual([
      'tidies 1/1 to deal',
      'fills-column 1/2 to deal',
      'fills-column 2/2 to deal',
    ]);
    expect(along([move(4, 7, 2), move(5, 8)])).toEqual(['tidies 1/1']);
  });

  test('refuses a step that the plan does not have', () => {
    expect(() => explainPlan(game, [move(0, 1)], 1)).toThrow(RangeError);
  });
});

test('a dead end is announced just where the hint finds one, and has no chance', () => {
  const random = seeded(21);
  const verdicts = Array.from({ length: 80 }, () => {
    const game = endgame(random);
    const isDead = runToEnd(deadEndTask(game));
    expect(isDead).toBe(hint(game).reason === 'dead-end');
    expect(winChance(game) === 0).toBe(isDead);
    return isDead;
  });
  expect(new Set(verdicts).size).toBe(2);
});
