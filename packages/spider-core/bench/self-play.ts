import { imagine, shuffledUnseen } from '../src/hint/imagine';
import type { Planner } from '../src/hint/planner';
import type { Option } from '../src/hint/scout';
import { seesAll, sightOf, type Sight } from '../src/hint/sight';
import type { Reach } from '../src/hint/care';
import type { Suits } from '../src/rules/card';
import { newGame } from '../src/rules/new-game';
import { runToEnd } from '../src/search/task';
import { tuningDeal } from './deal-ranges';

const WIN_POSITIONS = 20_000;
const RETRY_FACTOR = 4;
const FACE_DOWN_AT_START = 44;
/** Past these log-odds, the choice of plan hardly matters. */
const DECIDED = 4.5;
/** A lost game that turned every card is worth this much, so that hopeless play stays sensible. */
const CONSOLATION = 0.05;

/** The features at the end of the best plan, or the reward if the game is over. */
export type Outcome = Int32Array | number;

export interface Turn {
  sight: Sight;
  options: number;
  /** The features at the end of the plan that was played. */
  played: Int32Array;
  /** Those of a plan that was not, and where it would have led with the same new cards. */
  rival?: { active: Int32Array; next: Outcome };
}

/** The options, best first, or the reward if the game is over. */
function survey(planner: Planner, sight: Sight, reach: Reach): Option[] | number {
  const { scout } = planner;
  if (seesAll(sight)) return runToEnd(planner.win(sight, WIN_POSITIONS)) ? 1 : CONSOLATION;
  scout.board.piles.clear(scout.costs);
  for (const positions of [reach.positions, RETRY_FACTOR * reach.positions]) {
    const options = runToEnd(scout.options(sight, { ...reach, positions }));
    if (options.length > 0) return options;
  }
  const faceDown = sight.layout.columns.reduce((sum, { down }) => sum + down, 0);
  return CONSOLATION * (1 - faceDown / FACE_DOWN_AT_START) ** 3;
}

/** Plays a game plan by plan, with small searches, and draws each new card as it is needed. */
export function selfPlay(
  planner: Planner,
  { suits, reach, withRivals }: { suits: Suits; reach: Reach; withRivals: boolean },
  random: () => number,
): { turns: Turn[]; reward: number } {
  const { scout } = planner;
  const endOf = (option: Option) => {
    const brink = scout.brinkOf(option);
    scout.features.describe(scout.board);
    return { brink, active: scout.features.active.slice(0, scout.features.length) };
  };

  const turns: Turn[] = [];
  let sight = sightOf(suits, newGame({ suits, deal: tuningDeal(random()) }).table);
  for (;;) {
    const options = survey(planner, sight, reach);
    if (typeof options === 'number') return { turns, reward: options };
    const draws = shuffledUnseen(sight, random);
    const best = endOf(options[0]!);
    const turn: Turn = { sight, options: options.length, played: best.active };
    turns.push(turn);

    if (withRivals && options.length > 1 && Math.abs(options[0]!.logOdds) < DECIDED) {
      const { brink, active } = endOf(
        options[1 + Math.floor(random() ** 1.5 * (options.length - 1))]!,
      );
      const next = survey(planner, imagine(scout.board, sight, brink, draws), reach);
      turn.rival = { active, next: typeof next === 'number' ? next : endOf(next[0]!).active };
    }
    sight = imagine(scout.board, sight, best.brink, draws);
  }
}
