// npm run bench -- [--engine hint|solver|casual|coach|chance|review|mistakes] [--suits 1|2|4]
//                  [--deals N] [--first N] [--ms N] [--futures N] [--results FOLDER]
//                  [--against DIST_FOLDER [--until-clear]]
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { FIRST_BENCHMARK_DEAL } from './deal-ranges';
import { chosen, chosenLevels, command, fromCaller, wholeNumber } from './options';
import {
  COMPARED_ENGINES,
  differClearly,
  ENGINES,
  report,
  SEARCH_ENGINES,
  type Engine,
  type Job,
  type Played,
} from './report';
import { resultsIn } from './results-file';

const PLAY = fileURLToPath(new URL('play.ts', import.meta.url));
const DIST = fileURLToPath(new URL('../dist', import.meta.url));
/** With --until-clear, the builds are compared after each batch of this many deals. */
const BATCH = 100;

/** Plays the deals that the job's file does not hold yet, and returns the results of all. */
function run(job: Job): Played[] {
  const known = resultsIn<Played>(job.file);
  const deals = job.deals.filter((deal) => !known.has(deal));
  if (deals.length > 0) {
    const args = [...process.execArgv, PLAY, JSON.stringify({ ...job, deals })];
    execFileSync(process.execPath, args, { stdio: 'inherit' });
  }
  const results = resultsIn<Played>(job.file);
  return job.deals.map((deal) => results.get(deal)!);
}

await command(async () => {
  const { values } = parseArgs({
    options: {
      engine: { type: 'string' },
      suits: { type: 'string' },
      deals: { type: 'string', default: '100' },
      first: { type: 'string', default: String(FIRST_BENCHMARK_DEAL) },
      ms: { type: 'string', default: '2000' },
      futures: { type: 'string', default: '60' },
      against: { type: 'string' },
      'until-clear': { type: 'boolean' },
      results: { type: 'string' },
    },
  });
  // The coach's engines are slow, so they run only when named.
  const offered = !values.engine ? SEARCH_ENGINES : values.against ? COMPARED_ENGINES : ENGINES;
  const engines = chosen('engine', values.engine, offered);
  const levels = chosenLevels(values.suits);
  const first = wholeNumber('first', values.first);
  const deals = Array.from({ length: wholeNumber('deals', values.deals) }, (_, n) => first + n);
  const maxMs = wholeNumber('ms', values.ms);
  const futures = wholeNumber('futures', values.futures);
  const batch = values['until-clear'] ? BATCH : deals.length;
  if (values['until-clear'] && !values.against) throw new Error('--until-clear needs --against');

  const scratch = mkdtempSync(join(tmpdir(), 'spider-bench-'));
  try {
    const results = fromCaller(values.results ?? scratch);
    mkdirSync(results, { recursive: true });
    const builds = [{ name: 'current', build: DIST }];
    if (values.against) builds.push({ name: 'other', build: fromCaller(values.against) });
    for (const { build } of builds) {
      if (!existsSync(join(build, 'solver.js'))) throw new Error(`No build of core in ${build}`);
    }

    const sizes: Partial<Record<Engine, string>> = {
      solver: `-${maxMs}ms`,
      casual: `-${maxMs}ms`,
      mistakes: `-${futures}`,
    };
    console.log(`${cpus()[0]?.model}, Node ${process.version}. Intervals are 95%.\n`);
    for (const engine of engines) {
      for (const suits of levels) {
        const task = `${engine}-${suits}${sizes[engine] ?? ''}`;
        for (let count = batch; ; count += batch) {
          const job = { engine, suits, deals: deals.slice(0, count), maxMs, futures };
          const columns = builds.map(({ name, build }) => {
            const file = join(results, `${name}-${task}.jsonl`);
            return [name, run({ ...job, build, file })] as const;
          });
          const played = Object.fromEntries(columns);
          if (count < deals.length && !differClearly(engine, played)) continue;
          console.log(`${engine}, ${suits}-suit deals ${first} to ${job.deals.at(-1)}`);
          report(engine, played);
          break;
        }
      }
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
});
