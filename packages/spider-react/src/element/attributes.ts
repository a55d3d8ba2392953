// What each attribute's text means. A bad one is named in `console.error` and ignored.
import { parseDealNumber, type Suits } from '@spider-solitaire/core';
import { LEVELS, MAX_DEAL } from '@spider-solitaire/core/internal';
import type { LookProps } from '../board/Root';
import { isLanguageTag } from '../messages/language';

export interface Attributes {
  suits?: Suits;
  deal?: number;
  lang?: string;
  theme?: LookProps['theme'];
  'storage-key'?: string;
  paused?: boolean;
}

export type AttributeName = keyof Attributes;

type Readers = {
  [Name in AttributeName]: {
    expected: string;
    /** Undefined for a bad text. */
    read(text: string): Attributes[Name];
  };
};

const THEMES = ['auto', 'light', 'dark'] as const;

const READERS: Readers = {
  suits: {
    expected: '1, 2 or 4',
    read: (text) => LEVELS.find((level) => String(level) === text.trim()),
  },
  deal: {
    expected: `a whole number from 1 to ${MAX_DEAL}`,
    read(text) {
      const deal = parseDealNumber(text);
      return deal.ok ? deal.value : undefined;
    },
  },
  lang: {
    expected: 'a language tag such as "vi" or "en-GB"',
    read: (text) => (isLanguageTag(text) ? text : undefined),
  },
  theme: {
    expected: '"auto", "light" or "dark"',
    read: (text) => THEMES.find((theme) => theme === text),
  },
  'storage-key': { expected: 'a name that is not empty', read: (text) => text || undefined },
  paused: {
    expected: 'written alone to pause, and left out to play',
    read: (text) => ['', 'paused', 'true'].includes(text) || undefined,
  },
};

export const ATTRIBUTE_NAMES = Object.keys(READERS) as AttributeName[];

/** `text` is null for an attribute that has been removed. */
export function readAttribute(name: AttributeName, text: string | null): Attributes {
  const { expected, read } = READERS[name];
  const value = text === null ? undefined : read(text);
  if (text !== null && value === undefined) {
    console.error(
      `<spider-solitaire>: the attribute "${name}" must be ${expected}, so "${text}" is ignored.`,
    );
  }
  return { [name]: value };
}
