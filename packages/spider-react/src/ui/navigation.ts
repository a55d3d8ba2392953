// Going from panel to panel, and the questions that come before a game is given up.
import type { Spider } from '../hook/spider';
import type { OpenPanel } from '../panels';

export function openOnTop({ panels, setPanels }: Spider, panel: OpenPanel): void {
  setPanels([...panels, panel]);
}

export function goBack({ panels, setPanels }: Spider): void {
  setPanels(panels.slice(0, -1));
}

export function closePanels({ setPanels }: Spider): void {
  setPanels([]);
}

export function askForNewGame({ summary, setPanels, newGame }: Spider): void {
  if (summary?.isUnderWay) setPanels([{ name: 'confirm-new' }]);
  else newGame();
}

export function askToRestart({ summary, setPanels, restart }: Spider): void {
  if (summary?.outcome === 'unfinished' && summary.moves > 0)
    setPanels([{ name: 'confirm-restart' }]);
  else restart();
}
