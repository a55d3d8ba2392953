import type { Game } from '#core/rules/game';
import { dialogText } from '../../messages/dialogs';
import { joined, type Phrase } from '../../messages/language';
import { tableText } from '../../messages/table';

/** Such as "2 suits · Deal #1234". */
export function gameName({ suits, deal }: Game): Phrase {
  const start = deal === null ? dialogText('game.position') : dialogText('game.deal', { deal });
  return joined([tableText('level', { count: suits }), start], ' · ');
}
