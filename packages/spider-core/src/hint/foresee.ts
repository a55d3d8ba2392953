import { KING } from '../rules/card';
import { SLICE } from '../search/best-first';
import { rankOf, UNSEEN } from '../search/codes';
import { seeded } from '../search/random';
import type { Task } from '../search/task';
import { NONE } from '../search/tree';
import { imagine, shuffledUnseen, type Brink } from './imagine';
import { chanceOf } from './network';
import type { Option, Scout } from './scout';
import { seesAll, type Sight } from './sight';
import type { Foresight } from './care';

/** A short search cannot settle these cases: all seen but no win yet, and no card turned yet. */
const OPEN_CHANCE = 0.8;
const BLOCKED_CHANCE = 0.1;

interface Finalist {
  option: Option;
  steps: number[];
  brink: Brink;
  /** The weighted sum of its chances in the futures tried so far. */
  total: number;
}

interface Future {
  draws: number[];
  weight: number;
}

/** The best options, but for each further one that turns the same card the bar is higher. */
function finalistsOf(scout: Scout, options: Option[], foresight: Foresight): Finalist[] {
  const { board, search } = scout;
  const taken = new Map<number, number>();
  return options
    .filter(({ merit }) => merit > options[0]!.merit - foresight.margin)
    .map((option) => {
      search.tree.goTo(option.node);
      const turning = board.columns.findIndex((pile) => board.piles.last[pile] === UNSEEN);
      const alike = taken.get(turning) ?? 0;
      taken.set(turning, alike + 1);
      return { option, standing: option.merit - foresight.variety * alike };
    })
    .sort((a, b) => b.standing - a.standing)
    .slice(0, foresight.finalists)
    .map(({ option }) => ({
      option,
      steps: scout.stepsOf(option),
      brink: scout.brinkOf(option),
      total: 0,
    }));
}

/** One future for each rank that can come first, weighted by how likely that rank is. */
function futuresOf(sight: Sight, random: () => number): Future[] {
  const futures: Future[] = [];
  for (let rank = 1; rank <= KING; rank++) {
    const draws = shuffledUnseen(sight, random);
    const place = draws.findLastIndex((card) => rankOf(card) === rank);
    if (place < 0) continue;
    [draws[0], draws[place]] = [draws[place]!, draws[0]!];
    const weight = draws.filter((card) => rankOf(card) === rank).length / draws.length;
    futures.push({ draws, weight });
  }
  return futures;
}

function* appraise(scout: Scout, sight: Sight, { reach }: Foresight): Task<number> {
  const { search } = scout;
  const [best] = yield* scout.options(sight, reach);
  if (best) return chanceOf(best.logOdds);
  if (search.cleared !== NONE) return 1;
  if (search.ranDry()) return 0;
  return seesAll(sight) ? OPEN_CHANCE : BLOCKED_CHANCE;
}

/**
 * Picks among the best options by looking past the next new cards. Each is tried in the same
 * made-up futures, drawn from the cards not yet seen, and the worse half drops out each round.
 */
export function* foresee(
  scout: Scout,
  sight: Sight,
  options: Option[],
  foresight: Foresight,
): Task<number[]> {
  const { board, search } = scout;
  const random = seeded(1);
  const chance = chanceOf(options[0]!.logOdds);
  const meritShare = chance * (1 - chance);
  let finalists = finalistsOf(scout, options, foresight);
  let pause = search.tried + SLICE;
  for (let rounds = 1; finalists.length > 1; rounds++) {
    for (const { draws, weight } of futuresOf(sight, random)) {
      for (const finalist of finalists) {
        const next = imagine(board, sight, finalist.brink, draws);
        finalist.total += weight * (yield* appraise(scout, next, foresight));
        if (search.tried < pause) continue;
        pause = search.tried + SLICE;
        yield;
      }
    }
    const score = ({ total, option: { merit, logOdds } }: Finalist): number =>
      total / rounds + meritShare * (merit - logOdds + foresight.trust * logOdds);
    finalists = finalists.sort((a, b) => score(b) - score(a)).slice(0, finalists.length >> 1);
  }
  return finalists[0]!.steps;
}
