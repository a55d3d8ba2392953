// npm run bench:grades -- [--player casual|plain|hint] [--suits 1|2|4] [--deals N]
import { parseArgs } from 'node:util';
import { dealsOf, GRADES } from '../src/deals/grades';
import { hint } from '../src/hint/hint';
import type { Suits } from '../src/rules/card';
import { newGame } from '../src/rules/new-game';
import { reduce } from '../src/rules/reduce';
import { isWon } from '../src/rules/table';
import { seeded } from '../src/search/numbers';
import { TUNED as SOLVER } from '../src/solve/tuned';
import { casualPlay } from './casual-player';
import { chosen, chosenLevels, command, wholeNumber } from './options';
import { quickGame, searchWith } from './quick-player';
import { shareWithInterval } from './statistics';

const PLAIN_POSITIONS: Record<Suits, number> = { 1: 300, 2: 1000, 4: 5000 };
const plainSearch = searchWith(SOLVER.late);

/** Whether each wins a deal. All are fair, and none took part in grading. */
const PLAYERS = {
  casual(suits: Suits, deal: number) {
    return isWon([...casualPlay(newGame({ suits, deal }), seeded(deal))].at(-1)!.table);
  },
  // With one plan to judge, the network has no say: the solver's costs choose.
  plain(suits: Suits, deal: number) {
    const player = { search: plainSearch, positions: PLAIN_POSITIONS[suits], judged: 1, noise: 0 };
    return quickGame(newGame({ suits, deal }), player, () => 0).won;
  },
  hint(suits: Suits, deal: number) {
    let game = newGame({ suits, deal });
    for (let action; (action = hint(game).action);) game = reduce(game, action);
    return isWon(game.table);
  },
};

await command(() => {
  const { values } = parseArgs({
    options: {
      player: { type: 'string' },
      suits: { type: 'string' },
      deals: { type: 'string', default: '100' },
    },
  });
  const players = chosen('player', values.player, Object.keys(PLAYERS) as (keyof typeof PLAYERS)[]);
  const levels = chosenLevels(values.suits);
  const count = wholeNumber('deals', values.deals);

  for (const player of players) {
    for (const suits of levels) {
      console.log(`${player}, ${suits}-suit deals. Intervals are 95%.`);
      const [easy, , hard] = GRADES.map((grade) => {
        const deals = dealsOf(suits, grade).slice(0, count);
        const wins = deals.filter((deal) => PLAYERS[player](suits, deal)).length;
        const share = shareWithInterval(wins, deals.length);
        console.log(`  ${grade.padEnd(6)} ${wins} of ${deals.length}, ${share}`);
        return wins / deals.length;
      });
      console.log(`  easy over hard: ${hard ? (easy! / hard).toFixed(2) : 'no hard deal was won'}`);
    }
  }
});
