// The shortest way to a puzzle's goal, with the cards that are face up.
import { TUNED } from '../hint/tuned';
import { layoutInSight } from '../hint/visible-state';
import { KING } from '../rules/card';
import type { Game } from '../rules/game';
import type { Table } from '../rules/table';
import { dealSteps, gameAt } from '../rules/timeline';
import { Board } from '../search/board';
import { CARD_CODES, rankOf } from '../search/codes';
import { costsOf } from '../search/costs';
import { MoveList } from '../search/move-list';
import { runToEnd, type Task } from '../search/task';
import { Tree } from '../search/tree';
import { MOST_PUZZLE_MOVES, type PuzzleGoal } from './puzzle';

/** Few enough to search between two moves of the player's, on the page. */
const MOST_POSITIONS = 12_000;
/** A player can be expected to see this far before dealing. */
const FEW_MOVES = 4;
const VISITS_PER_SLICE = 200;

/** The figure that a goal must raise. */
export function progressOf({ columns, done }: Table, goal: PuzzleGoal): number {
  if (goal === 'finish-run') return done.length;
  if (goal === 'empty-column') return columns.filter(({ cards }) => cards.length === 0).length;
  return -columns.reduce((sum, { down }) => sum + down, 0);
}

/** How many face-up runs lie in each column that has, or has no, face-down cards. The fewest first. */
function runCounts({ columns, piles: { run, under, down } }: Board, hasDown: boolean): number[] {
  const counts: number[] = [];
  for (const top of columns) {
    if (down[top]! > 0 !== hasDown) continue;
    let count = 0;
    // A whole run that position text has covered leaves by itself.
    for (let pile = top; run[pile]! > 0; pile = under[pile]!) count += +(run[pile]! < KING);
    counts.push(count);
  }
  return counts.sort((a, b) => a - b);
}

/** The fewest face-up runs that hold a whole suit between them. */
function fewestPieces({ columns, piles: { run, under, last } }: Board): number {
  const longest = new Uint8Array(CARD_CODES);
  for (const top of columns) {
    for (let pile = top; run[pile]! > 0; pile = under[pile]!) {
      for (let length = 1, card = last[pile]!; length <= run[pile]!; length++, card++) {
        longest[card] = Math.max(longest[card]!, length);
      }
    }
  }
  let fewest = Infinity;
  for (let king = KING; king < CARD_CODES; king += CARD_CODES / 4) {
    let [card, pieces] = [king, 0];
    for (; longest[card]! > 0; pieces++) card -= longest[card]!;
    if (rankOf(card) === 0) fewest = Math.min(fewest, pieces);
  }
  return fewest;
}

export interface GoalSearch {
  goal: PuzzleGoal;
  /** The table on which the goal was set. */
  start: Table;
  /** Where to search from, and how many moves are left there. */
  table?: Table;
  movesLeft?: number;
  /** Goes on after the first line is found, to see that the whole search fits. */
  isWhole?: boolean;
}

/** Tries every line, the shortest first. A line ends where it turns a card, whose face it never reads. */
export function* shortestLine(search: GoalSearch): Task<number[] | 'none' | 'too-many'> {
  const { goal, start, table = start, movesLeft = MOST_PUZZLE_MOVES } = search;
  const board = new Board(costsOf(TUNED.weights));
  board.load(layoutInSight(table));
  const [cards, faceDown] = [board.cards(), board.faceDown()];
  const empties = progressOf(start, 'empty-column');
  // A move takes one run off a column or joins two pieces, so no line is shorter than `atLeast`.
  const { isReached, atLeast } = {
    'turn-card': {
      isReached: () => board.faceDown() < faceDown,
      atLeast: () => runCounts(board, true)[0] ?? Infinity,
    },
    'empty-column': {
      isReached: () => board.empties() > empties,
      atLeast: () => runCounts(board, false)[empties] ?? Infinity,
    },
    'finish-run': {
      isReached: () => board.cards() < cards,
      atLeast: () => fewestPieces(board) - 1,
    },
  }[goal];
  if (atLeast() > movesLeft) return 'none';

  const seen = new Set<number>();
  /** With no deal to come the order of the columns does not matter, and a sum ignores it. */
  function isNew(): boolean {
    const { hash, check } = board.piles;
    return (
      seen.size < seen.add((board.total(hash) >>> 0) * 2 ** 21 + (board.total(check) >>> 11)).size
    );
  }
  isNew();
  const [tree, moveList] = [new Tree(board), new MoveList()];
  let line: number[] | undefined;
  tree.reset();
  for (let node = 0; node < tree.nodes; node++) {
    if (tree.nodes > MOST_POSITIONS) return 'too-many';
    if (node % VISITS_PER_SLICE === 0) yield;
    const visit = tree.visit(node);
    const left = movesLeft - tree.depth(node) - 1;
    for (const move of moveList.moves.subarray(0, moveList.list(board, 'distinct'))) {
      tree.recall(visit);
      board.play(move);
      if (isReached()) {
        line ??= [...tree.line(node), move];
        if (!search.isWhole) return line;
      } else if (left > 0 && board.faceDown() === faceDown && isNew() && atLeast() <= left) {
        tree.add(visit, move, 0);
      }
    }
  }
  return line ?? 'none';
}

/** Whether the player ever dealt while a card could be turned in a few moves. */
export function dealtEarly(game: Game): boolean {
  return dealSteps(game).some((step) => {
    const start = gameAt(game, step).table;
    return Array.isArray(
      runToEnd(shortestLine({ goal: 'turn-card', start, movesLeft: FEW_MOVES })),
    );
  });
}
