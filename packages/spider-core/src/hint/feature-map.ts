// Where each group of the network's inputs starts. A change here needs the network trained anew.

const RANKS = 13;

/** For each column: face-down cards (6) by breaks in rank order (6). */
export const DOWN_BY_BREAKS = 0;
/** For each column: whether it has face-down cards (2) by same-suit runs (10). */
export const RUNS = DOWN_BY_BREAKS + 36;
/** For each run, by its highest rank: what it lies on (5, below). */
export const LIES_ON = RUNS + 20;
export const ON_TABLE = 0;
export const ON_FACE_DOWN = 1;
export const ON_OTHER_SUIT = 2;
export const ON_HIGHER = 3;
export const ON_LOWER = 4;
/** For each break: how far the rank steps, from -4 to 4. */
export const BREAK_STEP = LIES_ON + 5 * RANKS;
/** For each run: covered or not (2) by length (12). */
export const RUN_LENGTH = BREAK_STEP + 9;
/** For each column: its last rank, as the first such column or a further one (2). */
export const LAST_RANK = RUN_LENGTH + 24;
/** For each column: face-down cards (none, 1 or 2, more) by the empty columns that clearing it
 * uses up (4) by those that it lacks (3). */
export const DIG = LAST_RANK + 2 * RANKS;
/** For each card that is turning over: the face-down cards under it. */
export const TURNING = DIG + 36;
/** For each last run that could move: onto its suit or another (2) by what it lies on (5). */
export const MOVABLE = TURNING + 5;
/** For each column with a King on other cards: face-down cards (6). */
export const KING_BLOCKS = MOVABLE + 10;
/** For each suit with 9 to 13 of its ranks face up. */
export const SUIT_RANKS = KING_BLOCKS + 6;
/** For each rank: by how many (1 to 4) the face-up cards outnumber those of the next rank up. */
export const SURPLUS = SUIT_RANKS + 5;
/** The chance, in eighths, that an unseen card has a place to go, and that it is a wanted place. */
export const FITS = SURPLUS + 4;
export const WANTED = FITS + 8;
export const EMPTIES = WANTED + 8;
/** Face-down cards, in threes. */
export const FACE_DOWN = EMPTIES + 5;
export const FINISHED = FACE_DOWN + 15;
/**
 * For each column's last ladder (cards that descend by one, in any suits): what is under it (the
 * table, a face-down card, a break) by how near a parent is (3) by how many are unseen (4).
 */
export const PARENT = FINISHED + 8;
/** For each last ladder: whether it starts with a King (2) by its length. */
export const LADDER = PARENT + 36;
/** For each run whose parent in suit ends another run: how deep it lies (3) by the parent (3). */
export const JOINABLE = LADDER + 2 * RANKS;
/** For each suit with 8 to 13 of its ranks in last ladders. */
export const SUIT_AT_HAND = JOINABLE + 9;
/** How many ranks end a column, and how many more lie one move from an end. */
export const OPEN_RANKS = SUIT_AT_HAND + 6;
export const NEAR_RANKS = OPEN_RANKS + 11;
/** For each run of two or more that starts with a King: its length. */
export const KING_RUN = NEAR_RANKS + 6;
/** For each suit with 4 or more of its 12 links made: whether all its ranks are face up (2) by those. */
export const SUIT_LINKS = KING_RUN + 11;
/** For each last ladder of several suits: what is under it (3) by its changes of suit (4). */
export const SEAMS = SUIT_LINKS + 18;
/** How many Kings are unseen, and how many Aces. */
export const UNSEEN_KINGS = SEAMS + 12;
export const UNSEEN_ACES = UNSEEN_KINGS + 7;
/** The chance, in sixteenths, that an unseen card has a place in its own suit. */
export const FITS_IN_SUIT = UNSEEN_ACES + 7;
/** After the cascade: its moves, the cards turned, the empty columns, and as `OPEN_RANKS` and `FITS`. */
export const CASCADE_MOVES = FITS_IN_SUIT + 8;
export const CASCADE_TURNED = CASCADE_MOVES + 7;
export const CASCADE_EMPTIES = CASCADE_TURNED + 6;
export const CASCADE_RANKS = CASCADE_EMPTIES + 5;
export const CASCADE_FITS = CASCADE_RANKS + 11;
/**
 * For each column where the cascade stops: face-down cards (none, 1 or 2, more) by ladders left (3)
 * by what stops it (a King, changes of suit, or a parent of which none, 1 or 2, or more are unseen).
 */
export const STOPS = CASCADE_FITS + 8;
/** The chance, in twelfths, that an unseen card sets off a cascade that empties a column, or turns a card. */
export const THEN_EMPTIES = STOPS + 45;
export const THEN_TURNS = THEN_EMPTIES + 7;
/** The moves of that cascade on average, in quarters. */
export const THEN_MOVES = THEN_TURNS + 8;
/** The level (3) by deals left (6). This and the stage also pick the output weights. */
export const LEVEL = THEN_MOVES + 8;
/** Deals left (6) by whether a deal or a turned card comes next (2). */
export const STAGE = LEVEL + 18;
export const FEATURES = STAGE + 12;
/** No position has more inputs on than this. */
export const MOST_ACTIVE = 512;
