// npm run prove -- [--last N] [--max-nodes N]
import { parseArgs } from 'node:util';
import { LAST_PROVED } from '../src/deals/proved';
import { LEVELS, type Suits } from '../src/rules/card';
import { newGame } from '../src/rules/new-game';
import { solve } from '../src/solve/solve';
import { command, wholeNumber } from './options';
import { assertWins } from './wins';
import { writeSource } from './write-source';

const REPORT_EVERY = 1000;

function unprovedDeals(suits: Suits, last: number, maxNodes: number): number[] {
  const unproved: number[] = [];
  for (let deal = 1; deal <= last; deal++) {
    const game = newGame({ suits, deal });
    const solution = solve(game, { maxNodes });
    if (solution.verdict === 'winnable') assertWins(game, solution.actions);
    else unproved.push(deal);
    if (deal % REPORT_EVERY === 0 || deal === last) {
      console.log(
        `${suits}-suit deals 1 to ${deal}: no win found for ${unproved.join(', ') || 'none'}`,
      );
    }
  }
  return unproved;
}

await command(async () => {
  const { values } = parseArgs({
    options: {
      last: { type: 'string', default: String(LAST_PROVED) },
      'max-nodes': { type: 'string', default: '200000000' },
    },
  });
  const last = wholeNumber('last', values.last);
  const maxNodes = wholeNumber('max-nodes', values['max-nodes']);
  const unproved = Object.fromEntries(
    LEVELS.map((suits) => [suits, unprovedDeals(suits, last, maxNodes)]),
  );
  if (last < LAST_PROVED)
    return console.log(`Nothing written: deals up to ${LAST_PROVED} are in use`);
  await writeSource(
    'deals/proved.ts',
    `// Written by \`npm run prove\`.
    import type { Suits } from '../rules/card';

    /** A win was found and replayed for each deal from 1 to this, but for the exceptions below. */
    export const LAST_PROVED = ${last};

    /** The deals in that range for which no win was found, in rising order. */
    export const UNPROVED: Readonly<Record<Suits, readonly number[]>> = ${JSON.stringify(unproved)};`,
  );
});
