import { formatPosition, newGame, type Suits } from '@spider-solitaire/react/core';

export const fresh = (suits: Suits): string => formatPosition(newGame({ suits, deal: 1 }));

/** Two suits, one run finished, two deals left. It can be won. */
export const MID_GAME = `1: KH QH 3H TH
2: [7S 5S QS] KS KH
3: [2S QS] AH 7S
4: [2S] 4H 3H 2H AH TH 8H
5: [3S 6H 4S 3H] JS TH 9H 8H 7H 6H 5H 4H KH QH JH TS 9H 8H 7H TH 9H 8H 7H 3H
6: [5S 6S] 2S AS AS KH QH TS
7: [9S 8S] 3S JS
8: [4H] TS 9S 8S 7S AH
9: [6S 4S] 4S 5H 6S
10: [2H JH] 5S 5H
stock: JS 2H 4H 5H KS 7H AS 3S 2H 6H 8S AH QH 9S JH 6H 9H KS JH QS
done: S`;

export const THIRTY_CARDS = `1: [2H 5H 9H JH 3H] KS QS JS TS 9S 8S 7H 6H 5H 4H KH QH 9S 8S 7S 6S 5S 4S 2S 8H 7S 6S 5S 4S 3S
2: [AS AH] 7H
3: [TS] 8H
4: [JS QS] KS
5: [AS 2S] 3S
6: [AH 2H] 4H
7: [3H] 6H
8: 9H
9: [TH JH] QH
10: [TH] KH
done: S S H H`;

export const EMPTY_COLUMNS = `1: [4S 9S] KS QS
2: JS TS 9S 8S 7S 6S
4: 5S
5: 4S 3S
6: 2S
7: AS
8: KS
stock: QS JS TS 8S 7S 6S 5S 3S 2S AS
done: S S S S S S`;

/** The three hearts of column 2 finish the run in column 1. */
export const BEFORE_A_FLY_OFF = `1: [9C] KH QH JH TH 9H 8H 7H 6H 5H 4H
2: [7C] 3H 2H AH
3: [TC 3C] 8C
4: [4C 2C] JC
5: [AC] KC
6: [QC] 6C 5C
done: S D C H S D`;

export const BEFORE_THE_WIN = `1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
2: AS
done: S S S S S S S`;

/** It can be won, but not once the Ace of column 7 takes the empty column. */
export const BEFORE_A_BLUNDER = `1: [TH 3H] 9H JH
2: [8H 9S] 4H
3: [QH 3S] AH
4: [2H KH] 6S
5: [2S 5S] JS
6: [7H TS] 4S
7: [7S 6H] AS
8: [5H] 8S
9: [QS] KS
done: S S S H H H`;

export const DEAD_END = BEFORE_A_BLUNDER.replace('7: [7S 6H] AS', '7: [7S] 6H').replace(
  'done:',
  '10: AS\ndone:',
);

export const NOTHING_HIDDEN = `1: KS QS JS TS
2: 9H 8H 7H 6H 5H
3: 4S 3S 2S AS
4: KH QH 9S 8S
5: JH TH
6: 7S 6S 5S 4H
7: 3H 2H AH
done: S H S H S H`;

/** The 4♥ has the only move, and then the 9♠ turns a card over. */
export const TWO_STEPS = `1: [QH JS QS] 9S 4H
2: [9S 2H 3H] 5S
3: [5H 4S AS] TH
4: [QS 3S 4S] KS
5: [6S TS JH] KS
6: [2S TS 7S] KH
7: [6H 9H 8H] 7S
8: [JS 5S 6S] 7H
9: [2S 3S] AS
10: [8S 8S] AH
done: S S H H H`;

/** It can be won. After the J♠ takes the empty column, only the 8♠ can move, to no purpose. */
export const ONE_CHANCE = `1: 8H 2H AH
2: 7H 6H 5S
3: 6S TH 9S
4: 2S QS JH
5: 3H 7S 8S
6: 4S TS KH
7: 9H 3S KS
8: QH 5H JS
9: 4H AS
done: S S S H H H`;

/** Five moves through two of the empty columns carry the mixed run of column 1 to the 10♠. */
export const MIXED_RUN = `1: [2S] 9S 8H 7S
2: [3S 4S] TS
3: [5S 6S 8S JS] KS
4: [QS 2H 3H 4H] KH
5: [5H 6H 7H] AS
6: [9H TH] AH
7: [JH] QH
done: S S S H H H`;
