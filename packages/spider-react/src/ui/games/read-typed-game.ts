// Works out whether a text is a game's number, a link or a position, and reads it.
import { parseDealNumber, parseLink, parsePosition } from '@spider-solitaire/core';
import type { Game, ReadError, Suits } from '@spider-solitaire/core';
import {
  LEVELS,
  MAX_DEAL,
  MAX_POSITION_LENGTH,
  withLatinDigits,
} from '@spider-solitaire/core/internal';
import type { Phrase } from '../../messages/language';
import { linkFault, panelKeyOr, panelText } from '../../messages/panels';
import type { HostLinks } from '../context';
import { absolute } from '../share/shares';

/** A `fault` is the reason why it cannot be opened, with the line to look at. */
export type TypedGame =
  | { kind: 'number'; deal: number; suits?: Suits }
  | { kind: 'position'; game: Game }
  | { kind: 'win' }
  | { kind: 'fault'; text: Phrase; line?: number };

/** Only a text's last numbers are tried as the deal, since each costs calls to the host. */
const MOST_NUMBERS = 12;
const ADDRESS = /\/\/|www\.|deal(=|%3D)/i;
/** An address as the demo writes it. Dots after the number show that it has been shortened. */
const IN_ADDRESS = {
  deal: /deal(?:=|%3D)#?(\d(?:[\d.,]*\d)?)(?![\w…]|\.\.)/i,
  suits: /suits(?:=|%3D)(\d+)/i,
};
/** A game's name as the menu writes it, in any language. */
const IN_NAME = {
  deal: /\p{L} ?[#№] ?(\d(?:[\d.,]*\d)?)\b/u,
  suits: /\b(\d+) ?(?:suit|chất|[\p{L}\p{M}]+ ·)/iu,
};

export const MAX_DEAL_WORDS: Phrase = ({ locale }) =>
  MAX_DEAL.toLocaleString(locale, { numberingSystem: 'latn' });

const fault = (text: Phrase, line?: number): TypedGame => ({ kind: 'fault', text, line });

function positionFault({ code, line, card = '' }: ReadError): TypedGame {
  const key = panelKeyOr(`position.error.${code}`, 'position.error.other');
  const max: Phrase = ({ locale }) => MAX_POSITION_LENGTH.toLocaleString(locale);
  return fault(panelText(key, { line: line ?? 0, card, max }), line);
}

/** The deal whose address on this site is in the text. Only the host knows how it writes them. */
function hostsDeal(text: string, { dealUrl }: HostLinks): TypedGame | undefined {
  const numbers = (text.match(/\d+/g) ?? []).slice(-MOST_NUMBERS).map(Number);
  const deals = numbers
    .filter((deal) => deal > 0 && deal <= MAX_DEAL)
    .sort((a, b) => b - a)
    .flatMap((deal) => LEVELS.map((suits) => ({ suits, deal })));
  const found = deals.find((deal) => {
    const url = absolute(dealUrl?.(deal));
    return url && text.includes(url);
  });
  return found && { kind: 'number', ...found };
}

function readNumber(typed: string): TypedGame {
  const text = withLatinDigits(typed.normalize('NFC'));
  const isAddress = ADDRESS.test(text);
  const patterns = isAddress ? IN_ADDRESS : IN_NAME;
  const [named, level] = [patterns.deal.exec(text)?.[1], patterns.suits.exec(text)?.[1]];
  const suits = LEVELS.find((each) => String(each) === level);
  if (level && !suits) return fault(panelText('open.error.suits'));
  if (isAddress && !named) return fault(linkFault('no-link'));
  const deal = parseDealNumber(named ?? text.trim().replace(/[.!]$/, ''));
  if (deal.ok) return { kind: 'number', deal: deal.value, suits };
  // Words that are too many for a number are not a number that is too large.
  const code = /\p{L}/u.test(named ?? text) ? 'not-a-number' : deal.error.code;
  const key = panelKeyOr(`number.error.${code}`, 'number.error.not-a-number');
  return fault(panelText(key, { max: MAX_DEAL_WORDS }));
}

export function readTypedGame(text: string, host: HostLinks): TypedGame {
  const position = parsePosition(text);
  if (position.ok) return { kind: 'position', game: position.value };
  const link = parseLink(text);
  if (link.ok)
    return link.value.win ? { kind: 'win' } : { kind: 'position', game: link.value.start };
  if (!['no-link', 'too-large'].includes(link.error.code)) return fault(linkFault(link.error.code));
  if (position.error.code !== 'no-position') return positionFault(position.error);
  return (ADDRESS.test(text) && hostsDeal(text, host)) || readNumber(text);
}
