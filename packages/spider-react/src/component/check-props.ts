import { isLevel } from '#core/rules/card';
import type { SpiderSolitaireProps } from './props';

type Check = readonly [expected: string, accepts: (value: unknown) => boolean];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isFunction = (value: unknown): boolean => typeof value === 'function';
const isText = (value: unknown): value is string => typeof value === 'string';

export function isLanguageTag(value: unknown): value is string {
  try {
    return isText(value) && Intl.getCanonicalLocales(value).length > 0;
  } catch {
    return false;
  }
}

function isMessage(value: unknown): boolean {
  if (!isObject(value)) return isText(value) || value === undefined;
  return isText(value.other) && Object.values(value).every((form) => isText(form) || !form);
}

const FUNCTION: Check = ['a function', isFunction];
const CHECKS: { [Name in keyof SpiderSolitaireProps]?: Check } = {
  defaultSuits: ['1, 2 or 4', isLevel],
  defaultGame: [
    'a Game from newGame(), or the value of parsePosition() or loadGame()',
    (game) => isObject(game) && game.kind === 'spider-game' && isObject(game.table),
  ],
  storageKey: ['a non-empty string or null', (key) => isText(key) && key !== ''],
  storage: [
    'an object with getItem, setItem and removeItem',
    (store) =>
      isObject(store) && [store.getItem, store.setItem, store.removeItem].every(isFunction),
  ],
  locale: ['a language tag such as "vi" or "en-GB"', isLanguageTag],
  messages: [
    'an object of strings, or of plural forms with "other"',
    (messages) => isObject(messages) && Object.values(messages).every(isMessage),
  ],
  theme: [
    '"auto", "light" or "dark"',
    (theme) => isText(theme) && /^(auto|light|dark)$/.test(theme),
  ],
  style: ['an object', isObject],
  dealUrl: FUNCTION,
  onChange: FUNCTION,
  onWin: FUNCTION,
  onLocaleChange: FUNCTION,
};

/** The props without the bad ones, so that the game still plays, and a line about each of those. */
export function checkProps(given: SpiderSolitaireProps): {
  props: SpiderSolitaireProps;
  faults: string;
} {
  const props = { ...given };
  const faults: string[] = [];
  for (const [name, [expected, accepts]] of Object.entries(CHECKS) as [
    keyof typeof CHECKS,
    Check,
  ][]) {
    const value = given[name];
    if (value === undefined || value === null || accepts(value)) continue;
    delete props[name];
    faults.push(`<SpiderSolitaire>: the prop "${name}" must be ${expected}, so it is ignored.`);
  }
  return { props, faults: faults.join('\n') };
}
