import * as v from 'valibot';
import { LEVELS } from '../rules/card';
import type { Game } from '../rules/game';
import { historyLength, MAX_STEPS, STEP_WIDTH, stepAt } from '../rules/history';
import { freeze } from '../rules/immutable';
import { isDealNumber, newGame } from '../rules/new-game';
import { whyNotStep } from '../rules/refusal';
import { editableCopy, playStep } from '../rules/steps';
import { isWon } from '../rules/table';
import { formatTable } from './format-position';
import { readPosition } from './read-position';
import { failure, type Result } from './result';

const FORMAT = 'spider-save';
const VERSION = 1;
const MAX_SAVE_LENGTH = 1_000_000;

const count = /* @__PURE__ */ v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const headerSchema = /* @__PURE__ */ v.object({ format: v.literal(FORMAT), version: count });
const saveSchema = /* @__PURE__ */ v.object({
  version: v.literal(VERSION),
  suits: v.picklist(LEVELS),
  /** A deal number, or position text. */
  start: v.custom<number | string>((start) => isDealNumber(start) || typeof start === 'string'),
  history: v.pipe(
    v.string(),
    v.check((history) => history.length % STEP_WIDTH === 0 && !/[^0-9a-z]/.test(history)),
  ),
  cursor: count,
  moves: count,
});
type Save = v.InferOutput<typeof saveSchema>;

/** The game as text, with its undo and redo history and its move count. */
export function saveGame(game: Game): string {
  const { suits, deal, start, history, cursor, moves } = game;
  const save: Save = {
    version: VERSION,
    suits,
    start: deal ?? formatTable(start),
    history,
    cursor,
    moves,
  };
  return JSON.stringify({ format: FORMAT, ...save });
}

function readSave(text: string): Result<Save> {
  if (typeof text !== 'string') return failure('not-a-save', 'A save must be text');
  if (text.length > MAX_SAVE_LENGTH) {
    return failure('too-large', `A save has at most ${MAX_SAVE_LENGTH} characters`);
  }
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    return failure('not-json', 'The save is not JSON; it may be cut short');
  }
  if (!v.is(headerSchema, data)) return failure('not-a-save', 'This is not a Spider save');
  if (data.version > VERSION) {
    return failure('newer-version', `The save has version ${data.version}, newer than ${VERSION}`);
  }
  const save = v.safeParse(saveSchema, data);
  if (save.success) return { ok: true, value: save.output };
  return failure('bad-field', `The save has a bad "${String(save.issues[0].path?.[0].key)}"`);
}

function startOf({ suits, start }: Save): Result<Game> {
  if (typeof start === 'number') return { ok: true, value: newGame({ suits, deal: start }) };
  const parsed = readPosition(start);
  if (!parsed.ok || parsed.value.suits === suits) return parsed;
  return failure('bad-field', 'The save has a bad "suits"');
}

/** Plays a history from its first table, and refuses one that could not have been played. */
export function replay(
  first: Game,
  { history, cursor, moves }: Pick<Save, 'history' | 'cursor' | 'moves'>,
): Result<Game> {
  const steps = historyLength(history);
  if (steps > MAX_STEPS) return failure('too-large', `A game has at most ${MAX_STEPS} actions`);
  // Each move takes the cursor one step, and it has been to the end of the history.
  if (
    cursor > steps ||
    moves < 2 * steps - cursor ||
    (moves - cursor) % 2 !== 0 ||
    (moves && !steps)
  ) {
    return failure('bad-count', 'The move count does not fit the history');
  }

  const working = editableCopy(first.table);
  let table = working;
  for (let index = 0; index < steps; index++) {
    if (index === cursor) table = editableCopy(working);
    const step = stepAt(history, index);
    const refusal = whyNotStep(working, step);
    if (refusal) return failure('illegal-action', `Action ${index + 1} is refused: ${refusal}`);
    playStep(working, step, index);
  }
  if (isWon(working) && cursor < steps) return failure('illegal-action', 'A win cannot be undone');
  return { ok: true, value: freeze({ ...first, table, history, cursor, moves }, true) };
}

/** Reads a save by replaying it, so only a game that could have been played loads. Never throws. */
export function loadGame(text: string): Result<Game> {
  const save = readSave(text);
  if (!save.ok) return save;
  const first = startOf(save.value);
  return first.ok ? replay(first.value, save.value) : first;
}
