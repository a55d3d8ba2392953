import { historyLength, stepAt } from '#core/rules/history';
import { newGame } from '#core/rules/new-game';
import type { Keeper } from '../../src/keeping/types';

const HISTORY =
  '4cioj0joi0cdzzfcfp20vcv1801c0o0cke0c71r0r0ro10g31oa4d06ldo4pcoeefo90rhroosnfnc5ozzpc8oc0io8uhd40kn0oro40eczzac70u0uc0daiq0t1mcldzz4071nod0dc9tde1go4q0mpzzgpgolcbc13u0v73cacqcuoe2j0qot39g9h80lckcmovcucnt';

/** A numbered deal, and 101 steps that win it for 1,199 points. */
export const WINNABLE = newGame({ suits: 1, deal: 29 });
export const LINE = Array.from({ length: historyLength(HISTORY) }, (_, i) => stepAt(HISTORY, i));
export const WINNING_STEP = LINE.at(-1)!;

export function playToLastStep(keeper: Keeper) {
  keeper.visit(WINNABLE);
  LINE.slice(0, -1).forEach(keeper.act);
}

export function win(keeper: Keeper) {
  playToLastStep(keeper);
  keeper.act(WINNING_STEP);
}

export function lose(keeper: Keeper) {
  keeper.newGame(1);
  keeper.act({ type: 'deal' });
  keeper.newGame(1);
}
