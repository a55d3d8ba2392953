import { parseDealNumber, type Suits } from '@spider-solitaire/core';
import { languageOf } from '../page/language.ts';

export interface Deal {
  suits: Suits;
  deal: number;
}

export interface Fault {
  code: 'bad-deal' | 'bad-suits' | 'no-deal' | 'no-suits' | 'two-deals' | 'bad-language';
  /** The text at fault, as the link has it. */
  value: string;
}

export interface Link {
  deal?: Deal;
  fault?: Fault;
}

const LEVELS: readonly Suits[] = [1, 2, 4];
/** A number's last digit, and what a chat has taken into the link from the sentence around it. */
const PUNCTUATION = /(\d)(?:[.,;:!?)\]}>"'”’»*_~`/。]|\p{Extended_Pictographic}|\uFE0F){1,8}$/u;

function valuesOf(query: URLSearchParams, name: string): Set<string> {
  // Several dots show that the link was shortened, and so the number may have been too.
  const bare = (value: string): string =>
    value.includes('..') ? value : value.replace(PUNCTUATION, '$1');
  return new Set(query.getAll(name).map(bare));
}

function readDeal(query: URLSearchParams): Link {
  const [suitsText, ...moreSuits] = valuesOf(query, 'suits');
  const [dealText, ...moreDeals] = valuesOf(query, 'deal');
  if (suitsText === undefined && dealText === undefined) return {};
  if (moreSuits.length + moreDeals.length > 0) return { fault: { code: 'two-deals', value: '' } };

  const suits = LEVELS.find((level) => String(level) === (suitsText ?? '1').trim());
  if (!suits) return { fault: { code: 'bad-suits', value: suitsText ?? '' } };
  if (!dealText?.trim()) return { fault: { code: 'no-deal', value: '' } };
  const number = parseDealNumber(dealText);
  if (!number.ok) return { fault: { code: 'bad-deal', value: dealText } };

  const deal = { suits, deal: number.value };
  return suitsText ? { deal } : { deal, fault: { code: 'no-suits', value: String(deal.deal) } };
}

/** What the address asks for, and what is wrong with it. Other parameters are ignored. */
export function readLink(search: string): Link {
  const query = new URLSearchParams(search);
  const link = readDeal(query);
  const language = query.get('lang');
  if (link.fault || language === null || languageOf(language)) return link;
  return { ...link, fault: { code: 'bad-language', value: language } };
}

/** It names no language, so that a friend gets their own. */
export function dealUrl({ suits, deal }: Deal): string {
  return new URL(`?suits=${suits}&deal=${deal}`, location.href).href;
}
