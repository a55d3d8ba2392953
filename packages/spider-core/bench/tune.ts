// npm run tune -- solver|hint|network|look-ahead [--seconds N] [--seed N] [--fresh]
// npm run tune -- chance --results FOLDER [--suits 1|2|4] [--deals N]
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { FITTED } from '../src/coach/fitted';
import { Network, packRows, unpackRows } from '../src/hint/network';
import { TRAINED } from '../src/hint/trained';
import { TUNED } from '../src/hint/tuned';
import type { Suits } from '../src/rules/card';
import { fitChance } from './fit-chance';
import { chosenLevels, command, fromCaller, wholeNumber } from './options';
import { teachLookAhead } from './teach-look-ahead';
import { trainNetwork, untrainedNetwork } from './train-network';
import { tuneHintSearch } from './tune-hint-search';
import { tuneSolver } from './tune-solver';
import { writeSource } from './write-source';

const LEARNING_RATE = 0.0008;

async function tuneHint(seconds: number, seed: number): Promise<void> {
  const tuning = structuredClone(TUNED);
  tuneHintSearch(new Network(unpackRows(TRAINED)), tuning, seconds, seed);
  await writeSource(
    'hint/tuned.ts',
    `// Written by \`npm run tune -- hint\`.
    import type { HintTuning } from './candidate-search';

    export const TUNED: HintTuning = ${JSON.stringify(tuning)};`,
  );
}

async function writeNetwork(network: Network): Promise<void> {
  await writeSource(
    'hint/trained.ts',
    `// Written by \`npm run tune -- network\` and \`look-ahead\`. See network.ts for the form.
    export const TRAINED: readonly string[] = ${JSON.stringify(packRows(network.weights))};`,
  );
}

async function tuneChance(
  levels: readonly Suits[],
  deals: number,
  results?: string,
): Promise<void> {
  if (!results) throw new RangeError('--results must name a folder in which to keep the games');
  const folder = fromCaller(results);
  mkdirSync(folder, { recursive: true });
  const fitted = { ...FITTED };
  for (const suits of levels) fitted[suits] = fitChance(suits, deals, folder);
  await writeSource(
    'coach/fitted.ts',
    `// Written by \`npm run tune -- chance\`.
    import type { Calibration } from './calibration';

    export const FITTED: Calibration = ${JSON.stringify(fitted)};`,
  );
}

await command(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seconds: { type: 'string', default: '300' },
      seed: { type: 'string', default: '1' },
      fresh: { type: 'boolean', default: false },
      suits: { type: 'string' },
      deals: { type: 'string', default: '320' },
      results: { type: 'string' },
    },
  });
  const seconds = wholeNumber('seconds', values.seconds);
  const seed = wholeNumber('seed', values.seed);
  const target = positionals.join(' ');
  if (target === 'solver') return tuneSolver(seconds, seed);
  if (target === 'hint') return tuneHint(seconds, seed);
  if (target === 'network') {
    const network = values.fresh ? untrainedNetwork(seed) : new Network(unpackRows(TRAINED));
    trainNetwork(network, TUNED, { seconds, seed, rate: LEARNING_RATE });
    return writeNetwork(network);
  }
  if (target === 'look-ahead') {
    const network = new Network(unpackRows(TRAINED));
    teachLookAhead(network, TUNED, { seconds, seed });
    return writeNetwork(network);
  }
  if (target === 'chance') {
    const deals = wholeNumber('deals', values.deals);
    return tuneChance(chosenLevels(values.suits), deals, values.results);
  }
  throw new RangeError('Say what to tune: solver, hint, network, look-ahead or chance');
});
