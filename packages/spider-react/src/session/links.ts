// Games as links. This loads with the first link that is made or opened.
import { formatLink, parseLink, score, type Result } from '@spider-solitaire/core';
import { addDays, localDate } from '@spider-solitaire/core/internal';
import type { OpenPanel } from '../panels';
import type { Changes, Library } from '../storage/library';
import { orderAfter } from '../storage/order';
import { startOf, type SavedGame } from '../storage/saved-game';
import { chosenGame, isPractice, linkedGame } from './choose-game';
import type { Table } from './table';

/** A friend's message may wait some days to be read. */
const DAYS_BACK = [1, 2, 3, 4, 5, 6, 7];

/** Practice starts part-way, from a review that has shown what to play, so it counts as helped. */
export function linkTo({ game, saved, isHelped }: Table): Result<string> {
  return formatLink(game, { helped: isHelped || isPractice(saved) });
}

/** What a link adds to the library, the game that it leads to, and the panel that goes with it. */
export function readLink(
  text: string,
  library: Library,
): { changes?: Changes; saved?: SavedGame; panels: OpenPanel[] } {
  const link = parseLink(text);
  if (!link.ok) return { panels: [{ name: 'broken-link', cause: link.error.code }] };
  const { start, win, helped } = link.value;
  // It is written afresh, since the text that came may have had a whole message around it.
  const clean = win && formatLink(win, { helped });
  if (!clean?.ok) return { saved: linkedGame(library, start), panels: [] };

  const known = library.challenges.get(startOf(start));
  const isNews = clean.value !== known?.link;
  const lastWeek = DAYS_BACK.map((days) => addDays(localDate(Date.now()), -days));
  const saved = (isNews ? chosenGame : linkedGame)(library, start, lastWeek);
  const order = orderAfter(known ? [known] : []);
  const challenges = new Map([[saved.start, { link: clean.value, score: score(win!), order }]]);
  // A reload opens the link again, and whoever is in the middle of it needs no introduction.
  const isBegun = !isNews && (saved.moves > 0 || isPractice(saved));
  return {
    changes: isNews ? { challenges } : {},
    saved,
    panels: isBegun ? [] : [{ name: 'challenge' }],
  };
}
