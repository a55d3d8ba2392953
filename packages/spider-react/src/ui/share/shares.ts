// What there is to share of a game, and the text of each.
import { formatLink } from '@spider-solitaire/core';
import type { GameSummary, Spider } from '../../hook/spider';
import type { Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import type { HostLinks } from '../context';
import { gameName } from '../games/game-name';
import { isWin, type ListedGame } from '../games/listed-game';

export type Share = 'win' | 'deal' | 'position';
type Features = Spider['features'];

/** What the host allows, the likeliest first. A position gives its hidden cards away. */
export function sharesOf(summary: GameSummary, host: HostLinks, features: Features): Share[] {
  const shares: (Share | false)[] = [
    isWin(summary) && !!host.shareUrl && 'win',
    summary.deal !== null && !!host.dealUrl && 'deal',
    features.solver && !isWin(summary) && 'position',
  ];
  return shares.flatMap((share) => share || []);
}

/**
 * A host's link as a whole address, since `?deal=5` would mean nothing once it is pasted somewhere
 * else. The base is this document's: a window that the host opened for the game has no address.
 */
export function absolute(link: unknown): string | undefined {
  if (!link) return undefined;
  const text = String(link);
  try {
    return /^[a-z][\w+.-]*:/i.test(text) ? text : new URL(text, document.baseURI).href;
  } catch {
    return text;
  }
}

function sentenceOf(summary: GameSummary, isHelped: boolean, { stats }: Features): Phrase {
  if (!isWin(summary)) return panelText('share.text.position');
  const values = { game: gameName(summary), score: summary.score };
  return panelText(`share.text.${!stats ? 'win' : isHelped ? 'helped' : 'score'}`, values);
}

/** The whole message, or why there is none. */
export function messageOf(
  share: Share,
  { summary, game }: ListedGame,
  host: HostLinks,
  features: Features,
): { text: Phrase; isFault?: boolean } {
  const nothing = { text: panelText('copy.nothing'), isFault: true };
  if (share === 'deal') {
    const url = absolute(host.dealUrl!({ suits: summary.suits, deal: summary.deal! }));
    return url ? { text: () => url } : nothing;
  }
  // Practice starts part-way, from a review that has shown what to play.
  const helped = summary.outcome === 'helped' || summary.purpose.type === 'practice';
  const link = formatLink(game, { helped });
  if (!link.ok) return { text: panelText('share.tooLong'), isFault: true };
  const url = absolute(host.shareUrl!(link.value));
  const sentence = sentenceOf(summary, helped, features);
  return url ? { text: (language) => `${sentence(language)}\n${url}` } : nothing;
}
