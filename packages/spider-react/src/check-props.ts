// A bad prop is named in `console.error` and ignored, so that the game still plays.
import { isGame, isLevel } from '@spider-solitaire/core/internal';
import { useEffect } from 'react';
import { ALL_FEATURES } from './features';
import { isLanguageTag } from './messages/language';
import { isSetting } from './settings';

type Check = readonly [expected: string, accepts: (value: unknown) => boolean];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isFunction = (value: unknown): boolean => typeof value === 'function';
const isText = (value: unknown): value is string => typeof value === 'string';

function isMessage(value: unknown): boolean {
  if (!isObject(value)) return isText(value) || value === undefined;
  return isText(value.other) && Object.values(value).every((form) => isText(form) || !form);
}

const FEATURES = Object.keys(ALL_FEATURES);
const isFeature = ([name, value]: [string, unknown]): boolean =>
  FEATURES.includes(name) && (value === undefined || typeof value === 'boolean');
const isMark = (mark: unknown): boolean =>
  isObject(mark) && /^(card|move|deal)$/.test(String(mark.type));

const FLAG: Check = ['true or false', (value) => value === !!value];
const OBJECT: Check = ['an object', isObject];
const FUNCTION: Check = ['a function', isFunction];
const GAME: Check = [
  'a Game from newGame(), or the value of parsePosition() or loadGame()',
  isGame,
];

/** Any other prop whose name starts with `on` is checked as a function. */
const CHECKS: Record<string, Check> = {
  defaultGame: GAME,
  defaultSuits: ['1, 2 or 4', isLevel],
  storageKey: ['a non-empty string or null', (key) => isText(key) && key !== ''],
  storage: [
    'an object with getItem, setItem and removeItem',
    (store) =>
      isObject(store) && [store.getItem, store.setItem, store.removeItem].every(isFunction),
  ],
  locale: ['a language tag such as "vi" or "en-GB"', isLanguageTag],
  locales: [
    'an array of language tags',
    (tags) => Array.isArray(tags) && tags.every(isLanguageTag),
  ],
  messages: [
    'an object of texts, each a string or an object of forms with "other"',
    (messages) => isObject(messages) && Object.values(messages).every(isMessage),
  ],
  theme: [
    '"auto", "light" or "dark"',
    (theme) => isText(theme) && /^(auto|light|dark)$/.test(theme),
  ],
  style: OBJECT,
  prompts: FLAG,
  paused: FLAG,
  homeUrl: ['a string', isText],
  features: OBJECT,
  defaultSettings: OBJECT,
  settings: OBJECT,
  dealUrl: FUNCTION,
  shareUrl: FUNCTION,
  renderFace: FUNCTION,
  game: GAME,
  marks: [
    'an array of moves, deals and { type: "card", column, index }',
    (marks: unknown): boolean => Array.isArray(marks) && marks.every(isMark),
  ],
  hint: ['what hint() returns', (hint: unknown): boolean => isObject(hint) && 'action' in hint],
  diagram: ['position text', isText],
  label: ['a string', isText],
};

/** The props without the bad ones. `owner` names the component or hook in the message. */
export function useCheckedProps<Props extends object>(owner: string, given: Props): Partial<Props> {
  const props = { ...given } as Record<string, unknown>;
  const faults: string[] = [];
  for (const [name, value] of Object.entries(props)) {
    const check = CHECKS[name] ?? (name.startsWith('on') ? FUNCTION : undefined);
    if (value === undefined || value === null || !check || check[1](value)) continue;
    delete props[name];
    faults.push(`${owner}: the prop "${name}" must be ${check[0]}, so it is ignored.`);
  }
  // One mistyped feature must not switch the others back on.
  for (const [name] of Object.entries(props.features ?? {}).filter((entry) => !isFeature(entry))) {
    faults.push(
      `${owner}: "features.${name}" is ignored. Give true or false for ${FEATURES.join(', ')}.`,
    );
  }
  for (const [name, value] of Object.entries(props.defaultSettings ?? {})) {
    if (value === undefined || isSetting([name, value])) continue;
    faults.push(
      `${owner}: "defaultSettings.${name}" cannot be ${String(value)}, so it is ignored.`,
    );
  }

  useReport(faults.join('\n'));
  return props as Partial<Props>;
}

/** Logs a fault of the host's once, however often it renders. */
export function useReport(report: string): void {
  useEffect(() => {
    if (report) console.error(report);
  }, [report]);
}

/** Calls one of the host's callbacks. An error in it is logged, and play goes on. */
export function callHost<Argument, Answer>(
  name: string,
  callback: ((argument: Argument) => Answer) | undefined,
  argument: Argument,
): Answer | undefined {
  try {
    return callback?.(argument);
  } catch (error) {
    console.error(`Spider Solitaire: "${name}" threw.`, error);
  }
}
