// A game as text for a link: `spider-v1-START-PLAY-CHECK`.
// docs/internals/storage.md describes each part.
// It has only letters, digits and single inner hyphens, which no chat app takes for punctuation.
import type { Suits } from '../rules/card';
import type { Game } from '../rules/game';
import { historyLength } from '../rules/history';
import { isDealNumber, newGame } from '../rules/new-game';
import { isWon } from '../rules/table';
import { readCards, writeCards } from './link-cards';
import { failure, type Result } from './result';
import { replay } from './save';

/** What a link holds. */
export interface SharedGame {
  /** The cards for the receiver to play, with no move made. */
  start: Game;
  /** The sender's game, replayed from `start` to its win. Null if the link is only a position. */
  win: Game | null;
  /** Whether the sender says that the win had help. Nothing can check it. */
  helped: boolean;
}

const VERSION = 1;
const MAX_LINK_STEPS = 5000;
/** Room for the longest link with every character escaped, and an address around it. */
const MAX_TEXT_LENGTH = 40_000;
/** A text full of links must not cost a replay for each. */
const MAX_TRIES = 4;
const CHECK_LENGTH = 8;

const LINK = /spider-v(\d+)([a-z\d-]*)/gi;
const NUMBERED_START = /^([124])d([1-9]\d*)$/;
const CARDS_START = /^p((?:[0-5][a-zA-Z]*){10}(?:0[a-zA-Z]*){2})$/;
const NO_PLAY = 'n';
const WINNING_PLAY = /^([wh])(\d{1,15})x((?:[a-z\d]{2})+)$/;

/** The CRC-32 of zip and PNG, in hex. It shows damage, and is no secret. */
function checkOf(text: string): string {
  let crc = -1;
  for (let index = 0; index < text.length; index++) {
    crc ^= text.charCodeAt(index);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(CHECK_LENGTH, '0');
}

function tooManySteps(): Result<never> {
  return failure('too-large', `A link holds a game of at most ${MAX_LINK_STEPS} steps`);
}

/**
 * The text for a link. A won game is written whole, and any other as the position on its table. It
 * fails only for a win of more than 5,000 steps, with `too-large`.
 */
export function formatLink(game: Game, options?: { helped?: boolean }): Result<string> {
  const { suits, deal, start, table, history, cursor, moves } = game;
  const hasWin = isWon(table) && cursor > 0;
  if (hasWin && cursor > MAX_LINK_STEPS) return tooManySteps();

  const isNumbered = deal !== null && (hasWin || cursor === 0);
  const cards = isNumbered ? `${suits}d${deal}` : `p${writeCards(hasWin ? start : table)}`;
  // Only what undos cost is a number, so no number can claim more than the steps themselves score.
  const undos = (moves - cursor) / 2;
  const play = hasWin ? `${options?.helped ? 'h' : 'w'}${undos}x${history}` : NO_PLAY;
  const text = `spider-v${VERSION}-${cards}-${play}`;
  return { ok: true, value: `${text}-${checkOf(text)}` };
}

function readStart(text: string): Result<Game> {
  const [, cards] = CARDS_START.exec(text) ?? [];
  const [, suits, deal] = NUMBERED_START.exec(text)?.map(Number) ?? [];
  if (isDealNumber(deal)) return { ok: true, value: newGame({ suits: suits as Suits, deal }) };
  const position = cards ? readCards(cards) : undefined;
  if (position?.ok && !isWon(position.value.table)) return position;
  return failure(
    'impossible',
    position?.ok === false ? position.error.message : 'No game starts so',
  );
}

function readPlay(start: Game, text: string): Result<SharedGame> {
  if (text === NO_PLAY) return { ok: true, value: { start, win: null, helped: false } };
  const [, kind, undos, history] = WINNING_PLAY.exec(text) ?? [];
  if (!history) return failure('impossible', 'The link has no readable steps');
  const cursor = historyLength(history);
  if (cursor > MAX_LINK_STEPS) return tooManySteps();
  const win = replay(start, { history, cursor, moves: cursor + 2 * Number(undos) });
  if (!win.ok) return failure('impossible', win.error.message);
  if (!isWon(win.value.table)) return failure('impossible', 'The steps do not win');
  return { ok: true, value: { start, win: win.value, helped: kind === 'h' } };
}

function readLink(version: number, rest: string): Result<SharedGame> {
  if (version > VERSION)
    return failure('newer-version', `The link is newer than version ${VERSION}`);
  const [, cards = '', play = '', end = ''] = rest.split('-', 4);
  if (end.length < CHECK_LENGTH) return failure('cut-short', 'The end of the link is missing');
  // The check has a set length, so whatever has been stuck on after it does no harm.
  if (version !== VERSION || !end.startsWith(checkOf(`spider-v${VERSION}-${cards}-${play}`))) {
    return failure('damaged', 'The link has been changed');
  }
  const start = readStart(cards);
  return start.ok ? readPlay(start.value, play) : start;
}

/** Undoes what apps do to a long address: escapes, also of escapes, line breaks and unseen marks. */
function plain(text: string): string {
  return text
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/%(?:25)*[\da-f]{2}|[\s\p{Default_Ignorable_Code_Point}]/giu, '');
}

function findLink(text: string): Result<SharedGame> {
  // A site's own address may look like the start of one, and a preview may repeat a part of it.
  const found = [...text.matchAll(LINK)].sort((a, b) => b[0].length - a[0].length);
  const links = found
    .slice(0, MAX_TRIES)
    .map(([, version, rest]) => readLink(Number(version), rest!));
  return links.find(({ ok }) => ok) ?? links[0] ?? failure('no-link', 'The text holds no link');
}

/**
 * Finds a link's text in an address, a fragment or a whole message, and replays it. The error codes
 * are `no-link`, `cut-short`, `damaged`, `impossible`, `newer-version` and `too-large`. Never throws.
 */
export function parseLink(text: string): Result<SharedGame> {
  if (typeof text !== 'string') return failure('no-link', 'A link must be text');
  if (text.length > MAX_TEXT_LENGTH) {
    return failure('too-large', `A link has at most ${MAX_TEXT_LENGTH} characters`);
  }
  const joined = plain(text);
  const link = findLink(joined);
  // A `>` may end a link, or quote each of the lines that it is wrapped over.
  return link.ok || !joined.includes('>') ? link : findLink(joined.replaceAll('>', ''));
}
