import * as v from 'valibot';
import { versioned, type Format } from './format';
import { DEFAULT_SETTINGS, type Settings } from './settings';

const CHOICES: { [Name in keyof Settings]?: Settings[Name][] } = {
  theme: ['auto', 'light', 'dark'],
  table: ['green', 'blue', 'wine', 'slate'],
  back: ['red', 'blue', 'black'],
};

/** The valid settings in `data`. One bad or unknown setting does not cost the others. */
export function validSettings(data: object): Partial<Settings> {
  return Object.fromEntries(
    Object.entries(data).filter(([name, value]) => {
      if (!Object.hasOwn(DEFAULT_SETTINGS, name)) return false;
      const choices = CHOICES[name as keyof Settings] as string[] | undefined;
      return v.is(choices ? v.picklist(choices) : v.boolean(), value);
    }),
  );
}

/** Only what the player has chosen is stored, so the rest follows the defaults. */
export const settingsFormat: Format<Partial<Settings>> = {
  read: (data) => ({ ok: true, value: validSettings(data as object) }),
  write: versioned,
  join: (mine, theirs, unsaved) => (unsaved ? { ...theirs, ...mine } : theirs),
};
