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
