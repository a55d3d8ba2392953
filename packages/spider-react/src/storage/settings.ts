import type { Grade } from '@spider-solitaire/core';
import * as v from 'valibot';
import { readVersioned, writeVersioned, type Format } from './format';

/** The prompts of a first game. Each is a setting, which is on until the player has seen it. */
export const PROMPTS = [
  'promptFirstMove',
  'promptRefusal',
  'promptEmptyColumn',
  'promptEarlyDeal',
] as const;
export type Prompt = (typeof PROMPTS)[number];

/** What the player chooses in the menu. */
export interface Settings extends Record<Prompt, boolean> {
  theme: 'auto' | 'light' | 'dark';
  table: 'green' | 'blue' | 'wine' | 'slate';
  back: 'red' | 'blue' | 'black';
  fourColours: boolean;
  sound: boolean;
  leftHanded: boolean;
  /** A tap chooses a card, and a second tap its place. */
  twoTaps: boolean;
  /** A run of mixed suits can be dragged, which plays the legal moves that carry it. */
  mixedRuns: boolean;
  shortcuts: boolean;
  clock: boolean;
  /** New games are drawn from all deals, not only from those proved winnable. */
  anyDeal: boolean;
  /** The grade of new games, unless `anyDeal` is on. */
  grade: Grade | 'any';
  largePrint: boolean;
  /** Shades the cards that cannot move, and joins up each same-suit run. */
  showRuns: boolean;
  /** How fast the cards move. */
  speed: 'slow' | 'normal' | 'fast' | 'off';
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'auto',
  table: 'green',
  back: 'red',
  fourColours: false,
  sound: false,
  leftHanded: false,
  twoTaps: false,
  mixedRuns: false,
  shortcuts: true,
  clock: true,
  anyDeal: false,
  grade: 'any',
  largePrint: false,
  showRuns: true,
  speed: 'normal',
  promptFirstMove: true,
  promptRefusal: true,
  promptEmptyColumn: true,
  promptEarlyDeal: true,
};

const CHOICES: Record<string, readonly unknown[] | undefined> = {
  theme: ['auto', 'light', 'dark'],
  table: ['green', 'blue', 'wine', 'slate'],
  back: ['red', 'blue', 'black'],
  grade: ['any', 'easy', 'medium', 'hard'],
  speed: ['slow', 'normal', 'fast', 'off'],
};

/** The valid settings in `data`. One bad or unknown setting does not cost the others. */
export function validSettings(data: unknown): Partial<Settings> {
  return Object.fromEntries(
    Object.entries(data ?? {}).filter(
      ([name, value]) =>
        Object.hasOwn(DEFAULT_SETTINGS, name) && (CHOICES[name] ?? [true, false]).includes(value),
    ),
  );
}

export const settingsSchema = /* @__PURE__ */ v.pipe(v.unknown(), v.transform(validSettings));

/** Only what the player has chosen is stored, so the rest follows the defaults. */
export const settingsFormat: Format<Partial<Settings>> = {
  read: (text) => readVersioned(settingsSchema, text),
  write: writeVersioned,
  merge: (stored, change) => ({ ...stored, ...change }),
};
