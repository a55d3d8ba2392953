// A saved game, and how its copies merge. A game that was played on in two places has two lines of
// play. Each is a SavedGame, and they share an id.
import { loadGame, saveGame, score, status, view } from '@spider-solitaire/core';
import type { Action, Game } from '@spider-solitaire/core';
import { isDate, LEVELS, restarted, withStep } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { count, fingerprint, FormatError, newId, whole } from './format';
import { better, byOrder } from './order';

/** What a game is for. It is set when the game begins, and never changes. */
export type Purpose =
  /** `level` was dealt at random, and `chosen` was opened by its number, its text or a link. */
  | { type: 'level' | 'chosen' }
  /** `onTime` means that it began before its date was over, and so counts for the streak. */
  | { type: 'daily'; date: string; onTime: boolean }
  /** `from` is the save of the position that it began at. */
  | { type: 'practice'; from: string };

/** `lost` is a game that was given up, and `helped` a win with the solver's help. */
export type Outcome = 'unfinished' | 'lost' | 'helped' | 'won';

export const ENDINGS = ['lost', 'helped', 'won'] as const;
const OUTCOMES = ['unfinished', ...ENDINGS] as const;

export const dateSchema = v.pipe(v.string(), v.check(isDate));

const purposeSchema: v.GenericSchema<Purpose> = v.union([
  v.object({ type: v.picklist(['level', 'chosen']) }),
  v.object({ type: v.literal('daily'), date: dateSchema, onTime: v.boolean() }),
  v.object({ type: v.literal('practice'), from: v.string() }),
]);

export const savedGameSchema = v.object({
  id: v.string(),
  purpose: purposeSchema,
  /** Whether it goes into the records. */
  ranked: v.boolean(),
  /** No undo, restart or hint so far. */
  unaided: v.boolean(),
  outcome: v.picklist(OUTCOMES),
  isRemoved: v.boolean(),
  timeMs: count,
  /** When it was last played, by the system clock. */
  at: whole,
  order: whole,
  /** Every action so far. A copy whose log begins with another's whole log is that copy played on. */
  log: v.string(),
  /** What `saveGame` wrote. The rest repeats it, so that a list needs no replay. */
  save: v.string(),
  suits: v.picklist(LEVELS),
  deal: v.nullable(count),
  start: v.string(),
  score: whole,
  moves: count,
  runs: count,
});
export type SavedGame = Readonly<v.InferOutput<typeof savedGameSchema>>;

// In a log, a move or a deal has the two digits that it has in a save, and the rest a capital.
export const UNDO = 'U';
export const RESTART = 'S';

export function logEntry(action: Action): string {
  return action.type === 'undo' ? UNDO : action.type === 'redo' ? 'R' : withStep('', 0, action);
}

/** Names the cards that a game began with. */
export function startOf(game: Game): string {
  const { suits, deal } = view(game);
  return deal === null ? fingerprint(saveGame(restarted(game))) : `${suits}:${deal}`;
}

/** The fields that change with the position. */
export function positionFields(game: Game): Pick<SavedGame, 'save' | 'score' | 'moves' | 'runs'> {
  const { moves, done } = view(game);
  return { save: saveGame(game), score: score(game), moves, runs: done.length };
}

export function newSavedGame(game: Game, purpose: Purpose): SavedGame {
  const { suits, deal, moves } = view(game);
  return {
    id: newId(),
    purpose,
    // Moves made elsewhere had no clock on them, and could have had any help.
    ranked: deal !== null && moves === 0 && purpose.type !== 'practice',
    unaided: true,
    outcome: status(game) === 'won' ? 'won' : 'unfinished',
    isRemoved: false,
    timeMs: 0,
    at: Date.now(),
    order: 0,
    log: '',
    suits,
    deal,
    start: startOf(game),
    ...positionFields(game),
  };
}

/** Throws a FormatError for a save that could not have been played. */
export function replay(save: string): Game {
  const loaded = loadGame(save);
  if (!loaded.ok) throw new FormatError(loaded.error.code, loaded.error.message);
  return loaded.value;
}

export const rankOf = (outcome: Outcome): number => OUTCOMES.indexOf(outcome);

export function isUnfinished({ outcome }: { outcome: Outcome }): boolean {
  return outcome === 'unfinished';
}

export function isWin({ outcome }: { outcome: Outcome }): boolean {
  return outcome === 'won' || outcome === 'helped';
}

export function isUnderWay(saved: SavedGame): boolean {
  return saved.log !== '' && isUnfinished(saved);
}

function mergeCopies(a: SavedGame, b: SavedGame): SavedGame {
  return better(a, b, ({ outcome, order }) => [rankOf(outcome), order], {
    timeMs: Math.max(a.timeMs, b.timeMs),
    unaided: a.unaided && b.unaided,
    isRemoved: a.isRemoved || b.isRemoved,
  });
}

/** Keeps every line of one game that no other line has played on from. */
export function mergeLines(known: SavedGame[], incoming: SavedGame[]): SavedGame[] {
  let lines = known;
  for (const line of incoming) {
    const ahead = lines.find(({ log }) => log.startsWith(line.log));
    if (ahead && ahead.log !== line.log) continue;
    const merged = ahead ? mergeCopies(ahead, line) : line;
    if (merged === ahead) continue;
    const others = lines.filter(({ log }) => !line.log.startsWith(log));
    lines = [...others, merged].sort((a, b) => (a.log < b.log ? -1 : 1));
  }
  return lines;
}

/** What the list shows of one game: each line that goes on, and its best end. */
export function listedLines(lines: readonly SavedGame[]): SavedGame[] {
  const kept = lines.filter(({ isRemoved }) => !isRemoved);
  const unfinished = kept.filter(isUnfinished);
  // Giving up one line is no loss while another goes on.
  const ended = kept.filter((line) => isWin(line) || unfinished.length === 0);
  ended.sort((a, b) => rankOf(b.outcome) - rankOf(a.outcome) || b.score - a.score || byOrder(b, a));
  return [...unfinished, ...ended.slice(0, 1)];
}
