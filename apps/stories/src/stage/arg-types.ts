import type { ArgTypes } from '@storybook/react-vite';
import { SIZES } from './sizes';
import type { StoryArgs } from './StoryGame';

const story = { category: 'This story' };
const props = { category: 'Props' };
const inCode = { control: false, table: { disable: true } } as const;

/** Typed by every prop, so that a new one cannot be forgotten here. */
export const argTypes: ArgTypes<Required<StoryArgs>> = {
  size: { control: 'select', options: Object.keys(SIZES), table: story },
  position: { control: 'text', table: story },
  deal: { control: { type: 'number', min: 1, max: 2 ** 31 - 1, step: 1 }, table: story },
  stored: { control: 'object', table: story },

  defaultSuits: { control: 'inline-radio', options: [1, 2, 4], table: props },
  locale: { control: 'select', options: [undefined, 'vi', 'en', 'fr'], table: props },
  theme: { control: 'select', options: [undefined, 'auto', 'light', 'dark'], table: props },
  messages: { control: 'object', table: props },
  style: { control: 'object', table: props },
  className: { control: 'text', table: props },
  defaultGame: inCode,
  storageKey: inCode,
  storage: inCode,
  dealUrl: inCode,
  onChange: inCode,
  onWin: inCode,
  onLocaleChange: inCode,
};
