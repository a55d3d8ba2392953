import { loadGame, parsePosition, type Game, type Result } from '@spider-solitaire/react/core';

function gameOf(read: Result<Game>): Game {
  if (!read.ok) throw new Error(read.error.message);
  return read.value;
}

export const PUZZLE = gameOf(
  parsePosition(`
    1: [5H] KS QS JS TS 9S 8S 7H
    2: [QH] 7S 6S 5S 4S
    3: 9H
    4: [KH] 8H
    5: JH
    6: [2H] 3S 2S AS
    7: 4H
    8: 6H
    9: TH
    10: [AH] 3H
    done: S H S H S H`),
);

/** The text is a `save`, as `onWin` or `saveGame` gives it. */
export const WON_GAME = gameOf(
  loadGame(
    '{"format":"spider-save","version":1,"suits":1,"start":29,"history":"4cioj0joi0cdzzfcfp20vcv1801c0o0cke0c71r0r0ro10g31oa4d06ldo4pcoeefo90rhroosnfnc5ozzpc8oc0io8uhd40kn0oro40eczzac70u0uc0daiq0t1mcldzz4071nod0dc9tde1go4q0mpzzgpgolcbc13u0v73cacqcuoe2j0qot39g9h80lckcmovcucnt","cursor":101,"moves":101}',
  ),
);
