// npm run bench -- [--engine hint|solver] [--suits 1|2|4] [--deals N] [--first N]
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Suits } from '../src/rules/card';
import type { Game } from '../src/rules/game';
import { newGame } from '../src/rules/new-game';
import { FIRST_BENCHMARK_DEAL } from './deal-ranges';
import { measureHint } from './measure-hint';
import { measureSolver } from './measure-solver';
import { chosen, chosenLevels, command, wholeNumber } from './options';

const MEASURES = { solver: measureSolver, hint: measureHint };
type Engine = keyof typeof MEASURES;

function* games(suits: Suits, first: number, deals: number): Generator<Game> {
  for (let deal = first; deal < first + deals; deal++) yield newGame({ suits, deal });
}

function measure(engine: Engine, suits: Suits, first: number, deals: number): void {
  console.log(`${engine}, ${suits}-suit deals ${first} to ${first + deals - 1}`);
  const lines = MEASURES[engine](games(suits, first, deals));
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  for (const line of [...lines, `peak memory of the whole process: ${megabytes} MB`]) {
    console.log(`  ${line}`);
  }
}

await command(() => {
  const { values } = parseArgs({
    options: {
      engine: { type: 'string' },
      suits: { type: 'string' },
      deals: { type: 'string', default: '200' },
      first: { type: 'string', default: String(FIRST_BENCHMARK_DEAL) },
    },
  });
  const engines = chosen('engine', values.engine, Object.keys(MEASURES) as Engine[]);
  const levels = chosenLevels(values.suits);
  const deals = wholeNumber('deals', values.deals);
  const first = wholeNumber('first', values.first);
  if (engines.length * levels.length === 1) return measure(engines[0]!, levels[0]!, first, deals);

  console.log(`${cpus()[0]?.model}, Node ${process.version}`);
  for (const engine of engines) {
    for (const suits of levels) {
      // A process each, so that each starts cold and has its own peak of memory.
      const part = [...process.argv.slice(1), `--engine=${engine}`, `--suits=${suits}`];
      const { status } = spawnSync(process.execPath, [...process.execArgv, ...part], {
        stdio: 'inherit',
      });
      if (status !== 0) throw new Error(`The ${engine} benchmark failed`);
    }
  }
});
