// What the panels call a game, and how they say that one has been opened.
import type { GameSummary, Spider } from '../../hook/spider';
import { joined, type Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { dayName } from '../daily/calendar-words';

/** Such as "2 suits · Game #1234". */
export function gameName({ suits, deal, purpose }: GameSummary): Phrase {
  const number = deal === null ? panelText('game.position') : panelText('game.deal', { deal });
  const start =
    purpose.type === 'daily' ? panelText('daily.game', { date: dayName(purpose.date) }) : number;
  const practice = purpose.type === 'practice' ? [tableText('practice')] : [];
  return joined([tableText('level', { count: suits }), start, ...practice], ' · ');
}

/** Says which game has been opened, since an earlier try is resumed. `spider` is from before that. */
export function announceGame({ summary, boardProps }: Spider, opened: GameSummary | null): void {
  // A message would stand in front of the way back to the game that is kept.
  if (!opened || (summary!.isUnderWay && summary!.id !== opened.id)) return;
  const name = gameName(opened);
  const text = opened.moves > 0 ? panelText('game.resumed', { game: name }) : name;
  boardProps.onMessage({ text, kind: 'info' });
}
