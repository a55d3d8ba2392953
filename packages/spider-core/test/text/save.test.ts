import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPosition, loadGame, newGame, reduce, saveGame, score, type Game } from '../../src';
import { restarted } from '../../src/rules/game';
import { historyLength, MAX_STEPS, stepAt } from '../../src/rules/history';
import { move, play, position } from '../positions';
import { expectWholePack } from '../rules/random-play';
import { damaged } from './damaged';
import { longSave } from './long-save';

// Saves in these forms are out in the world. Add samples for new versions; never edit these.
const frozen = (name: string) =>
  readFileSync(new URL(`../frozen/${name}`, import.meta.url), 'utf8');
const NUMBERED = frozen('save-v1-numbered.json');
const TYPED = frozen('save-v1-position.json');
const edited = (changes: object) => JSON.stringify({ ...JSON.parse(NUMBERED), ...changes });

test('version 1 of a numbered game', () => {
  const first = newGame({ suits: 1, deal: 29 });
  const game = play(first, move(1, 3), move(5, 6), { type: 'deal' }, { type: 'undo' });
  expect(loadGame(NUMBERED)).toEqual({ ok: true, value: game });
  expect(score(game)).toBe(496);
});

test('version 1 of a game from position text', () => {
  const first = position('1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S\n2: [AS] 2S\ndone: S S S S S S S');
  expect(loadGame(TYPED)).toEqual({ ok: true, value: play(first, move(1, 0), move(1, 0)) });
});

test('a BOM, indentation and CRLF change nothing', () => {
  const text = `\uFEFF${JSON.stringify(JSON.parse(TYPED), null, 2).replaceAll('\n', '\r\n')}`;
  expect(loadGame(text)).toEqual(loadGame(TYPED));
});

test.each([
  ['not-a-save', undefined],
  ['not-a-save', 'null'],
  ['not-json', NUMBERED.slice(0, 30)],
  ['newer-version', edited({ version: 2 })],
  ['bad-field', edited({ suits: 3 })],
  ['bad-field', edited({ start: 0 })],
  ['bad-field', edited({ history: 'z' })],
  ['bad-field', TYPED.replace('"suits":1', '"suits":2')],
  ['bad-count', edited({ cursor: 4 })],
  ['bad-count', edited({ moves: 2 })],
  ['bad-count', edited({ moves: 5 })],
  ['illegal-action', edited({ history: '00zzzz' })],
  ['illegal-action', edited({ history: 'zyzzzz' })],
  ['illegal-action', TYPED.replace('"cursor":2,"moves":2', '"cursor":1,"moves":3')],
  ['too-large', ' '.repeat(1_000_001)],
  ['too-large', longSave(MAX_STEPS + 1)],
])('refuses with %s (%#)', (code, text) => {
  expect(loadGame(text as string)).toMatchObject({ ok: false, error: { code } });
});

function replayed(game: Game): Game {
  const steps = Array.from({ length: historyLength(game.history) }, (_, i) =>
    stepAt(game.history, i),
  );
  const undos = steps.slice(game.cursor).map(() => ({ type: 'undo' }) as const);
  return play(restarted(game), ...steps, ...undos);
}

test.each([NUMBERED, TYPED, longSave(40)])('damaged, it loads only as a real game (%#)', (save) => {
  const accepted = new Set<boolean>();
  const property = fc.property(damaged(save), (text) => {
    const loaded = loadGame(text);
    accepted.add(loaded.ok);
    if (!loaded.ok) return void expect(loaded.error.code).toMatch(/^[a-z-]+$/);
    const [game, real] = [loaded.value, replayed(loaded.value)];
    expectWholePack(game);
    expect(formatPosition(game)).toBe(formatPosition(real));
    expect(game.moves).toBeGreaterThanOrEqual(real.moves);
    expect(loadGame(saveGame(reduce(game, { type: 'undo' }))).ok).toBe(true);
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
  expect(accepted.size).toBe(2);
});
