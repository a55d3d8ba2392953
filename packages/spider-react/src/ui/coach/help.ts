// The ways to help that makes a win assisted, and the question that comes before the first of them.
import type { GameSummary, Spider } from '../../hook/spider';
import type { OpenPanel } from '../../panels';
import { isWin } from '../games/listed-game';
import { closePanels, openOnTop } from '../navigation';

/** Closes the panels and any message, so that the answer can be seen. */
export function askSolver(spider: Spider, question: 'canWin' | 'rewind' | 'showSolution'): void {
  closePanels(spider);
  spider.boardProps.onMessage(null);
  void spider[question]();
}

/** Nothing is at stake in cards that have had help, or in a pasted position. */
function isAtStake({ library }: Spider, { start, deal, challenge }: GameSummary): boolean {
  return !library.isHelped(start) && (deal !== null || !!challenge);
}

export function askCanWin(spider: Spider, summary = spider.summary!): void {
  if (isAtStake(spider, summary)) openOnTop(spider, { name: 'confirm-solver' });
  else askSolver(spider, 'canWin');
}

/** Opens another's game of the cards that `summary` began with. */
export function askToWatch(spider: Spider, summary: GameSummary, panel: OpenPanel): void {
  openOnTop(spider, isAtStake(spider, summary) ? { name: 'confirm-watch', then: panel } : panel);
}

/** Another's game shows hidden cards, so before a win it goes with the solver. */
export function canWatch({ features }: Spider, summary: GameSummary): boolean {
  return features.solver || isWin(summary);
}
