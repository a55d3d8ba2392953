import { readFileSync } from 'node:fs';
import { parsePosition, reduce, type Action, type Game } from '../src';

export const readCase = (name: string) =>
  readFileSync(new URL(`cases/${name}`, import.meta.url), 'utf8');

export function position(text: string | string[]): Game {
  const parsed = parsePosition(Array.isArray(text) ? text.join('\n') : text);
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.value;
}

export const move = (from: number, to: number, count = 1) =>
  ({ type: 'move', from, to, count }) as const;

/** Plays the actions, and throws if one is refused. */
export function play(game: Game, ...actions: Action[]): Game {
  return actions.reduce((before, action) => {
    const after = reduce(before, action);
    if (after === before) throw new Error(`refused: ${JSON.stringify(action)}`);
    return after;
  }, game);
}
