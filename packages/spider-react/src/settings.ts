// Every setting, with its values and its default. The types, the checks, the stored format and the
// choices in the Settings panel all follow from this table.

interface Setting<Value> {
  values: readonly Value[];
  initial: Value;
}

function oneOf<const Value>(values: readonly Value[], initial: NoInfer<Value>): Setting<Value> {
  return { values, initial };
}

const ON: Setting<boolean> = { values: [true, false], initial: true };
const OFF: Setting<boolean> = { values: [true, false], initial: false };

export const SETTINGS = {
  theme: oneOf(['auto', 'light', 'dark'], 'auto'),
  table: oneOf(['green', 'blue', 'wine', 'slate'], 'green'),
  back: oneOf(['red', 'blue', 'black'], 'red'),
  /** How fast the cards move. */
  speed: oneOf(['slow', 'normal', 'fast', 'off'], 'normal'),
  /** The grade of new games, unless `anyDeal` is on. */
  grade: oneOf(['any', 'easy', 'medium', 'hard'], 'any'),
  /** New games are drawn from all deals, not only from those proved winnable. */
  anyDeal: OFF,
  fourColours: OFF,
  largePrint: OFF,
  /** Shades the cards that cannot move, and joins up each same-suit run. */
  showRuns: ON,
  sound: OFF,
  clock: ON,
  leftHanded: OFF,
  /** A tap chooses a card, and a second tap its place. */
  twoTaps: OFF,
  /** A run of mixed suits can be dragged, which plays the legal moves that carry it. */
  mixedRuns: OFF,
  shortcuts: ON,
  /** Restoring a backup leaves the language alone. Choosing a language turns this on. */
  keepsLanguage: OFF,
  // Each prompt of a first game is on until the player has seen it.
  promptFirstMove: ON,
  promptRefusal: ON,
  promptEmptyColumn: ON,
  promptEarlyDeal: ON,
};

/** What the player chooses. */
export type SpiderSettings = {
  [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['initial'];
};

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, { initial }]) => [name, initial]),
) as SpiderSettings;

export function isSetting([name, value]: [string, unknown]): boolean {
  const known: Record<string, Setting<unknown>> = SETTINGS;
  return Object.hasOwn(known, name) && known[name]!.values.includes(value);
}

/** The valid settings in `data`. One bad or unknown setting does not cost the others. */
export function validSettings(data: unknown): Partial<SpiderSettings> {
  return Object.fromEntries(Object.entries(data ?? {}).filter(isSetting));
}

/** A host's settings for a board, which may be few or wrong, made whole. */
export function withDefaults(settings: Partial<SpiderSettings> | undefined): SpiderSettings {
  return { ...DEFAULT_SETTINGS, ...validSettings(settings) };
}
