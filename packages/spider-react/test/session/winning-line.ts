import { loadGame, newGame, stepsOf } from '@spider-solitaire/core';
import { DEAL, type Tab } from './tabs';

const history =
  '4cioj0joi0cdzzfcfp20vcv1801c0o0cke0c71r0r0ro10g31oa4d06ldo4pcoeefo90rhroosnfnc5ozzpc8oc0io8uhd40kn0oro40eczzac70u0uc0daiq0t1mcldzz4071nod0dc9tde1go4q0mpzzgpgolcbc13u0v73cacqcuoe2j0qot39g9h80lckcmovcucnt';
const save = { format: 'spider-save', version: 1, suits: 1, start: 29, history };
const won = loadGame(JSON.stringify({ ...save, cursor: 101, moves: 101 }));
if (!won.ok) throw new Error(won.error.message);

/** A numbered deal, and 101 steps that win it for 1,199 points. */
export const WINNABLE = newGame({ suits: 1, deal: 29 });
export const LINE = stepsOf(won.value);
export const WINNING_STEP = LINE.at(-1)!;

export function playToLastStep(tab: Tab) {
  tab.openGame(WINNABLE);
  tab.play(...LINE.slice(0, -1));
}

export function win(tab: Tab) {
  playToLastStep(tab);
  tab.dispatch(WINNING_STEP);
}

export function lose(tab: Tab) {
  tab.newGame({ suits: 1 });
  tab.dispatch(DEAL);
  tab.newGame({ suits: 1 });
}
