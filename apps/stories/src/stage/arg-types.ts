import type { ArgTypes } from '@storybook/react-vite';
import { SIZES } from './sizes';
import type { StoryArgs } from './StoryGame';

const story = { category: 'Story' };
const props = { category: 'Props' };
/** A position has its own cards, so these would do nothing beside one. */
const withNoPosition = { arg: 'position', truthy: false };
const inCode = { control: false, table: { disable: true } } as const;

/** Typed by every prop, so that a new one cannot be forgotten here. */
export const argTypes: ArgTypes<Required<StoryArgs>> = {
  size: {
    description: 'The box that the game is given',
    control: 'select',
    options: Object.keys(SIZES),
    table: story,
  },
  position: {
    description: 'Position text, parsed into `defaultGame`',
    control: 'text',
    table: story,
  },
  deal: {
    description: 'A deal number',
    if: withNoPosition,
    control: { type: 'number', min: 1, max: 2 ** 31 - 1, step: 1 },
    table: story,
  },
  stored: { description: 'What the store holds at first, by key', control: 'object', table: story },

  defaultSuits: {
    description: 'The level of the first game',
    if: withNoPosition,
    control: 'inline-radio',
    options: [1, 2, 4],
    table: props,
  },
  locale: {
    description: 'Overrides the toolbar’s language',
    control: 'select',
    options: ['vi', 'en', 'fr'],
    table: props,
  },
  theme: {
    description: 'Overrides the toolbar’s theme',
    control: 'select',
    options: ['auto', 'light', 'dark'],
    table: props,
  },
  messages: {
    description: 'Texts to replace, such as `{ "deal": "More cards" }`',
    control: 'object',
    table: props,
  },
  style: {
    description: 'On the root. It can set `--spider-*` variables',
    control: 'object',
    table: props,
  },
  features: {
    description: 'What the player can use, such as `{ "undo": false }`',
    control: 'object',
    table: props,
  },
  prompts: { description: 'Prompts for a new player', control: 'boolean', table: props },
  paused: { description: 'Stops the game, and takes no input', control: 'boolean', table: props },
  defaultSettings: {
    description: 'What a player has until they choose, such as `{ "largePrint": true }`',
    control: 'object',
    table: props,
  },
  className: inCode,
  renderFace: inCode,
  homeUrl: inCode,
  onEvent: inCode,
  onDialogChange: inCode,
  defaultGame: inCode,
  storageKey: inCode,
  storage: inCode,
  dealUrl: inCode,
  shareUrl: inCode,
  onChange: inCode,
  onWin: inCode,
  locales: inCode,
  onLocaleChange: inCode,
};
