// npm run grade -- [--results FOLDER]
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { DEALS_A_DIGIT, GRADES, RADIX, type Grade } from '../src/deals/grades';
import { LAST_PROVED } from '../src/deals/proved';
import { isProvedWinnable } from '../src/deals/winnable';
import { LEVELS, type Suits } from '../src/rules/card';
import { command } from './options';
import { mean, percent } from './statistics';
import { trials, type Trial } from './trials';
import { writeSource } from './write-source';

/** The share of a level's deals that is easy, and the share that is hard. */
const OUTER_SHARE = 0.25;
/** What the share of games won counts for, beside their outlook. */
const WIN_WEIGHT = 0.5;

const DEALS = Array.from({ length: LAST_PROVED }, (_, index) => index + 1);

/** Each deal's place in its level, from 0 for the easiest up to 1. */
type Places = Map<number, number>;

const ease = ({ won, outlook }: Trial): number => WIN_WEIGHT * won + outlook;

function gradeAt(place: number): Grade {
  return place < OUTER_SHARE ? 'easy' : place < 1 - OUTER_SHARE ? 'medium' : 'hard';
}

function placesOf(suits: Suits, folder: string): Places {
  const proved = DEALS.filter((deal) => isProvedWinnable(suits, deal));
  const ranked = trials(suits, proved, join(folder, `trials-${suits}.jsonl`));
  ranked.sort((a, b) => ease(b) - ease(a) || a.deal - b.deal);
  const shares = GRADES.map((grade) => {
    const graded = ranked.filter((_, rank) => gradeAt(rank / ranked.length) === grade);
    return `${percent(mean(graded.map(({ won }) => won)))} on ${grade} deals`;
  });
  console.log(`${suits}-suit games won: ${shares.join(', ')}`);
  return new Map(ranked.map(({ deal }, rank) => [deal, rank / ranked.length]));
}

function packed(places: Places): string {
  const digits = new Array<number>(Math.ceil(LAST_PROVED / DEALS_A_DIGIT)).fill(0);
  for (const [deal, place] of places) {
    digits[Math.floor((deal - 1) / DEALS_A_DIGIT)]! +=
      GRADES.indexOf(gradeAt(place)) * GRADES.length ** ((deal - 1) % DEALS_A_DIGIT);
  }
  return digits.map((digit) => digit.toString(RADIX)).join('');
}

await command(async () => {
  const { values } = parseArgs({ options: { results: { type: 'string' } } });
  if (!values.results) throw new Error('--results must name a folder to keep the games in');
  const folder = resolve(process.env.INIT_CWD ?? '', values.results);
  mkdirSync(folder, { recursive: true });

  const levels = LEVELS.map((suits) => placesOf(suits, folder));
  const grades = Object.fromEntries(LEVELS.map((suits, index) => [suits, packed(levels[index]!)]));
  await writeSource(
    'deals/graded.ts',
    `// Written by \`npm run grade\`.
    import type { Suits } from '../rules/card';

    export const PACKED_GRADES: Readonly<Record<Suits, string>> = ${JSON.stringify(grades)};`,
  );
});
