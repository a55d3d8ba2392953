import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  formatLink,
  formatPosition,
  loadGame,
  newGame,
  parseLink,
  score,
  status,
  stepsOf,
  view,
  type Result,
} from '../../src';
import { restarted } from '../../src/rules/game';
import { move, play, position } from '../positions';
import { playedGames } from '../rules/random-play';
import { damaged } from './damaged';

// Links in these forms are out in the world. Add samples for new versions; never edit these.
const frozen = (name: string) =>
  readFileSync(new URL(`../frozen/link-v1-${name}.txt`, import.meta.url), 'utf8').trim();
const [WIN, HELPED, POSITION, DEAL] = ['win', 'helped', 'position', 'deal'].map(frozen) as [
  string,
  string,
  string,
  string,
];

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}
const codeOf = (text: string) => {
  const read = parseLink(text);
  return read.ok ? 'ok' : read.error.code;
};

/** The link after an edit by someone who knows how to mend its check. */
function forged(link: string, from: string | RegExp, to: string) {
  const text = link.slice(0, -9).replace(from, to);
  expect(text).not.toBe(link.slice(0, -9));
  return `${text}-${crc32(text).toString(16).padStart(8, '0')}`;
}

const ENDING = position('1: KC QC JC TC 9C 8C 7C 6C 5C 4C 3C\n2: [AC] 2C\ndone: S H D C S H D');

describe('version 1', () => {
  test('a win of a numbered deal, whose two undos count', () => {
    const { start, win, helped } = valueOf(parseLink(WIN));
    expect(start).toEqual(newGame({ suits: 1, deal: 29 }));
    expect([status(win!), stepsOf(win!).length, view(win!).moves]).toEqual(['won', 122, 126]);
    expect([score(win!), helped]).toEqual([1174, false]);
    expect(valueOf(formatLink(win!))).toBe(WIN);
  });

  test('a helped win of a pasted position', () => {
    const win = play(ENDING, move(1, 0), move(1, 0));
    expect(valueOf(parseLink(HELPED))).toEqual({ start: ENDING, win, helped: true });
    expect(valueOf(formatLink(win, { helped: true }))).toBe(HELPED);
  });

  test('a position in mid-game', () => {
    const game = play(newGame({ suits: 4, deal: 123 }), { type: 'deal' });
    const start = position(formatPosition(game));
    expect(valueOf(parseLink(POSITION))).toEqual({ start, win: null, helped: false });
    expect(valueOf(formatLink(game))).toBe(POSITION);
  });

  test('a deal that has not been played keeps its number', () => {
    const start = newGame({ suits: 2, deal: 2_147_483_647 });
    expect(valueOf(parseLink(DEAL))).toEqual({ start, win: null, helped: false });
    expect(valueOf(formatLink(start))).toBe(DEAL);
  });
});

test('any position comes back card for card, and any win with its score', () => {
  let wins = 0;
  const property = fc.property(playedGames, (games) => {
    const game = games.at(-1)!;
    const link = valueOf(formatLink(game));
    expect(link).toMatch(/^([a-zA-Z\d]+-){4}[a-f\d]{8}$/);
    const { start, win } = valueOf(parseLink(link));
    expect(formatPosition(win ?? start)).toBe(formatPosition(game));
    if (status(game) !== 'won') return void expect(win).toBeNull();
    wins++;
    expect([start, win]).toEqual([restarted(game), game]);
  });
  fc.assert(property, { seed: 14, numRuns: 60 });
  expect(wins).toBeGreaterThan(0);
});

describe('length', () => {
  /** A win of that many steps, from a start that takes nearly all 104 cards to write. */
  function longWin(steps: number) {
    const run = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
    const columns = [1, 2, 3, 4, 5, 6, 7, 8].map((column) => `${column}: ${run}`);
    const start = `${columns.join('\n')}\n9: ${'AS '.repeat(8)}`;
    const digits = (from: number, to: number) => ((from * 10 + to) * 12).toString(36);
    const finish = [0, 1, 2, 3, 4, 5, 6, 7].map((to) => digits(8, to)).join('');
    // A run goes to the empty column and back.
    const shuttle = [9 * 12 + 11, 90 * 12 + 11].map((code) => code.toString(36)).join('');
    const history = shuttle.repeat((steps - 8) / 2) + finish;
    const save = { format: 'spider-save', version: 1, suits: 1, start, history };
    return valueOf(loadGame(JSON.stringify({ ...save, cursor: steps, moves: steps })));
  }

  test('300 moves fit in 1,000 characters, with 250 left for the address', () => {
    expect(valueOf(formatLink(longWin(300))).length).toBeLessThanOrEqual(750);
  });

  test('the longest win opens, even escaped throughout, and a longer one is refused', () => {
    const link = valueOf(formatLink(longWin(5000)));
    const escaped = link.replace(/./g, (letter) => `%${letter.charCodeAt(0).toString(16)}`);
    expect(score(valueOf(parseLink(escaped)).win!)).toBe(1300 - 5000);
    expect(formatLink(longWin(5002))).toMatchObject({ error: { code: 'too-large' } });
    expect(codeOf(forged(link, /x(....)/, 'x$1$1'))).toBe('too-large');
    expect(codeOf(link.padEnd(40_001))).toBe('too-large');
  });
});

test.each<[string, (link: string) => string]>([
  ['an address', (link) => `https://example.com/games/?lang=vi#${link}`],
  ['a message', (link) => `I won Game #29!\r\nhttps://example.com/#${link}\r\nYour turn`],
  ['punctuation', (link) => `(https://example.com/#${link}).`],
  ['a stray hyphen or slash', (link) => `${link}-/`],
  ['a tracking query', (link) => `#${link}?fbclid=IwAR-x_1`],
  ['tracking parameters', (link) => `?utm_source=zalo#${link}&utm_medium=chat&amp;zarsrc=30`],
  ['a word stuck on', (link) => `${link}cool`],
  ['escapes', (link) => encodeURIComponent(`https://example.com/#${link}`).replaceAll('-', '%2D')],
  ['escapes of escapes', (link) => `%2523${link.replaceAll('-', '%252d')}%252E`],
  ['wrapped lines', (link) => link.replace(/.{20}/g, '$&\r\n ')],
  ['quoted lines', (link) => `Lan wrote:\n> ${link.replace(/.{20}/g, '$&\r\n> > ')}\nThanks!`],
  ['a cut copy on the quoted line above', (link) => `> ${link.slice(0, 14)}\n> ${link}`],
  ['unseen marks', (link) => link.replace(/.{20}/g, '$&\u200b\u00ad')],
  ['escaped breaks and marks', (link) => encodeURI(link.replace(/.{20}/g, '$&\u200b\n'))],
  ['a look-alike address', (link) => `https://example.com/spider-v1-${'a'.repeat(999)}/#${link}`],
  ['a shortened copy', (link) => `[${link.slice(0, 20)}…](https://example.com/#${link})`],
])('it opens with %s', (_, mangle) => {
  for (const link of [WIN, HELPED, POSITION, DEAL]) {
    expect(valueOf(parseLink(mangle(link)))).toEqual(valueOf(parseLink(link)));
  }
});

test.each([WIN, POSITION])('cut anywhere or changed in any character, it says so (%#)', (link) => {
  const marker = 'spider-v1'.length;
  for (let at = 0; at < link.length; at++) {
    expect(codeOf(link.slice(0, at))).toBe(at < marker ? 'no-link' : 'cut-short');
    if (at < marker || link[at] === '-') continue;
    const other = link[at] === '1' ? '2' : '1';
    expect(codeOf(link.slice(0, at) + other + link.slice(at + 1))).toBe('damaged');
  }
});

test.each([WIN, HELPED, POSITION])('damaged, it never opens as another game (%#)', (link) => {
  const whole = parseLink(link);
  const accepted = new Set<boolean>();
  const property = fc.property(damaged(`https://example.com/#${link}`), (text) => {
    const read = parseLink(text);
    accepted.add(read.ok);
    if (read.ok) expect(read).toEqual(whole);
  });
  fc.assert(property, { seed: 14, numRuns: 500 });
  expect(accepted.size).toBe(2);
});

test('a one-suit position is in spades', () => {
  const link = forged(DEAL, /2d\d+/, `p0mlkjihgfedcb0a${'0'.repeat(10)}mmmmmmm`);
  expect(valueOf(parseLink(link)).start.suits).toBe(1);
});

test('a forged count gets no more than the steps themselves score', () => {
  const { win } = valueOf(parseLink(forged(WIN, '-w2x', '-w0x')));
  expect(score(win!)).toBe(1300 - 122);
});

test.each([
  ['no-link', undefined],
  ['no-link', 'https://example.com/?suits=4&deal=123'],
  ['newer-version', 'spider-v2-anything'],
  ['damaged', WIN.replace('v1', 'v0')],
  ['damaged', POSITION.toLowerCase()],
  ['damaged', HELPED.replace('-h0x', '-w0x')],
  ['cut-short', `${WIN.slice(0, 40)}…${WIN.slice(-20)}`],
  ['impossible', forged(WIN, '-w2x', '-w1e9x')],
  ['impossible', forged(WIN, /x../, 'x')],
  ['impossible', forged(WIN, /..$/, '')],
  ['impossible', forged(WIN, /$/, 'zz')],
  ['impossible', forged(WIN, '1d29', '1d30')],
  ['impossible', forged(DEAL, '2d', '3d')],
  ['impossible', forged(DEAL, '47-', '48-')],
  ['impossible', forged(POSITION, /p5./, 'p5')],
  // One suit in clubs, which position text may have.
  ['impossible', forged(DEAL, /2d\d+/, `p0ZYXWVUTSRQPO0N${'0'.repeat(10)}ZZZZZZZ`)],
  ['impossible', forged(HELPED, /.-h/, 'a-h')],
  ['impossible', forged(DEAL, /2d\d+/, `p${'0'.repeat(12)}mmmmmmmm`)],
])('refuses with %s (%#)', (code, text) => {
  expect(codeOf(text as string)).toBe(code);
});
