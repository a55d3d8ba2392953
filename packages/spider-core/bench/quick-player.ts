// A fair player with the hint's judgement, far less search, and an unsteady hand.
import { CandidateSearch } from '../src/hint/candidate-search';
import { chanceOf, Network, unpackRows } from '../src/hint/network';
import type { SearchSize } from '../src/hint/search-budget';
import { TRAINED } from '../src/hint/trained';
import { TUNED } from '../src/hint/tuned';
import { seesAll, visibleStateOf } from '../src/hint/visible-state';
import type { Game } from '../src/rules/game';
import { editableCopy, playStep } from '../src/rules/steps';
import { stepOf } from '../src/search/codes';
import { runToEnd } from '../src/search/task';

export interface QuickPlayer extends SearchSize {
  /** Up to this much is added to each plan's merit, in log-odds. */
  noise: number;
  /** The hint's own by default. */
  search?: CandidateSearch;
}

export interface QuickGame {
  /** Whether it dealt the whole stock and turned every card, after which a loss is rare. */
  won: boolean;
  /** Its chance of a win, averaged over a whole game's plans. It tells a near miss from a rout. */
  outlook: number;
}

/** One for each face-down card and each deal. */
const PLANS_IN_A_GAME = 49;

export function searchWith(weights = TUNED.weights): CandidateSearch {
  return new CandidateSearch({ ...TUNED, weights }, new Network(unpackRows(TRAINED)));
}

const HINT_SEARCH = searchWith();

export function quickGame(game: Game, player: QuickPlayer, random: () => number): QuickGame {
  const { search = HINT_SEARCH } = player;
  const table = editableCopy(game.table);
  let chances = 0;
  for (let plans = 0, steps = 0; ; plans++) {
    const state = visibleStateOf(game.suits, table);
    if (seesAll(state)) {
      return { won: true, outlook: (chances + PLANS_IN_A_GAME - plans) / PLANS_IN_A_GAME };
    }
    search.board.piles.clear(search.costs);
    const candidates = runToEnd(search.candidates(state, player));
    if (candidates.length === 0) return { won: false, outlook: chances / PLANS_IN_A_GAME };

    chances += chanceOf(candidates[0]!.logOdds);
    const likings = candidates.map(({ merit }) => merit + player.noise * random());
    const chosen = candidates[likings.indexOf(Math.max(...likings))]!;
    for (const step of search.stepsOf(chosen)) playStep(table, stepOf(step), steps++);
  }
}
