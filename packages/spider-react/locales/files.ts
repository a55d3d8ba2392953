// The files that a translator takes. The game itself loads its languages in three parts.
import { coachEn } from '../src/messages/coach.en';
import { coachVi } from '../src/messages/coach.vi';
import type { Message } from '../src/messages/language';
import { panelsEn } from '../src/messages/panels.en';
import { panelsVi } from '../src/messages/panels.vi';
import { tableEn } from '../src/messages/table.en';
import { tableVi } from '../src/messages/table.vi';
import { BY_COUNT, PLACEHOLDERS, PLACES } from './notes';

interface Note {
  where: string;
  placeholders?: Record<string, string>;
}

export function placeholdersOf(message: Message): string[] {
  const found = [...JSON.stringify(message).matchAll(/\{(\w+)\}/g)];
  return [...new Set(found.map(([, name]) => name!))];
}

/** The note under the longest name that covers this key. The build stops where there is none. */
function noteFor(key: string, notes: Record<string, string>, about: string): string {
  const parts = key.split('.');
  const groups = parts.map((_, length) => parts.slice(0, length).join('.')).reverse();
  const name = [key, ...groups.flatMap((group) => [`${group}.*`, group]), '*'].find(
    (name) => name in notes,
  );
  if (!name) throw new Error(`locales/notes.ts has no note on ${about} "${key}"`);
  return notes[name]!;
}

export function noteOn(key: string, message: Message): Note {
  const placeholders = placeholdersOf(message).map((name): [string, string] => {
    const note = noteFor(key, PLACEHOLDERS[name] ?? {}, `{${name}} in`);
    return [name, name === 'count' ? `${note} ${BY_COUNT}` : note];
  });
  return {
    where: noteFor(key, PLACES, 'the text'),
    ...(placeholders.length > 0 && { placeholders: Object.fromEntries(placeholders) }),
  };
}

const en: Record<string, Message> = { ...tableEn, ...coachEn, ...panelsEn };

/** The content of each file of `dist/locales`, by its name. */
export const LOCALE_FILES = {
  en,
  vi: { ...tableVi, ...coachVi, ...panelsVi },
  notes: Object.fromEntries(Object.entries(en).map(([key, text]) => [key, noteOn(key, text)])),
};
