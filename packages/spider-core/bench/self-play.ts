import { chanceOf } from '../src/hint/network';
import type { Planner } from '../src/hint/planner';
import type { Option } from '../src/hint/scout';
import { sightOf, type Sight } from '../src/hint/sight';
import type { Reach } from '../src/hint/tuning';
import type { Suits } from '../src/rules/card';
import { newGame } from '../src/rules/new-game';
import { editableCopy, playStep } from '../src/rules/steps';
import { stepOf } from '../src/search/codes';
import { runToEnd } from '../src/search/task';

const WIN_POSITIONS = 20_000;
const RETRY_FACTOR = 4;
const FACE_DOWN_AT_START = 44;
/** A lost game that turned every card is worth this much, so that hopeless play stays sensible. */
const CONSOLATION = 0.1;

export interface Turn {
  sight: Sight;
  /** The features at the end of the plan that was played. */
  active: Int32Array;
  /** The network's chance of a win for that plan, and for the one that it liked best. */
  chosen: number;
  best: number;
}

/** Plays a deal plan by plan, with small searches. `choose` gets the options, best first. */
export function selfPlay(
  planner: Planner,
  start: { suits: Suits; deal: number },
  reach: Reach,
  choose: (options: Option[]) => Option,
): { turns: Turn[]; reward: number } {
  const { scout } = planner;
  const table = editableCopy(newGame(start).table);
  const turns: Turn[] = [];
  for (;;) {
    const sight = sightOf(start.suits, table);
    const faceDown = table.columns.reduce((sum, { down }) => sum + down, 0);
    if (faceDown + table.stock.length === 0) {
      return { turns, reward: runToEnd(planner.win(sight, WIN_POSITIONS)) ? 1 : CONSOLATION };
    }
    scout.board.piles.clear(scout.costs);
    let options = runToEnd(scout.options(sight, reach));
    if (options.length === 0) {
      options = runToEnd(
        scout.options(sight, { ...reach, positions: RETRY_FACTOR * reach.positions }),
      );
    }
    if (!options[0])
      return { turns, reward: CONSOLATION * (1 - faceDown / FACE_DOWN_AT_START) ** 3 };

    const option = choose(options);
    scout.search.tree.goTo(option.node);
    scout.features.describe(scout.board);
    turns.push({
      sight,
      active: scout.features.active.slice(0, scout.features.length),
      chosen: chanceOf(option.logOdds),
      best: chanceOf(options[0].logOdds),
    });
    for (const step of scout.stepsOf(option)) playStep(table, stepOf(step), 0);
  }
}
