import { COLUMNS } from '../rules/table';
import type { Board } from './board';
import { grown } from './numbers';

export const NONE = -1;
const FIRST_CAPACITY = 1024;

/**
 * The lines of play between two deals. A node is only a move from a visit, and a visit is a node
 * whose columns were stored because the search went on from it. Most nodes are never visited.
 */
export class Tree {
  nodes = 0;
  visits = 0;
  /** By node. */
  cost = new Int32Array(FIRST_CAPACITY);
  private parent = new Int32Array(FIRST_CAPACITY);
  private move = new Int32Array(FIRST_CAPACITY);
  /** By visit. */
  visited = new Int32Array(FIRST_CAPACITY);
  private childDepth = new Int32Array(FIRST_CAPACITY);
  private columns = new Int32Array(FIRST_CAPACITY * COLUMNS);
  private dealt = 0;

  constructor(private readonly board: Board) {}

  /** Starts again, with the board's position as node 0. */
  reset(): void {
    this.nodes = this.visits = 0;
    this.columns.set(this.board.columns);
    this.dealt = this.board.dealt;
    this.add(NONE, 0, this.board.cost());
  }

  add(parent: number, move: number, cost: number): number {
    const node = this.nodes++;
    if (node === this.cost.length) {
      this.cost = grown(this.cost, 2 * node);
      this.parent = grown(this.parent, 2 * node);
      this.move = grown(this.move, 2 * node);
    }
    this.parent[node] = parent;
    this.move[node] = move;
    this.cost[node] = cost;
    return node;
  }

  /** Puts a visit's position on the board. */
  recall(visit: number): void {
    const { board, columns } = this;
    for (let column = 0; column < COLUMNS; column++) {
      board.columns[column] = columns[visit * COLUMNS + column]!;
    }
    board.dealt = this.dealt;
  }

  /** Puts a node's position on the board. */
  goTo(node: number): void {
    const parent = this.parent[node]!;
    this.recall(parent === NONE ? 0 : parent);
    if (parent !== NONE) this.board.play(this.move[node]!);
  }

  /** Goes to a node and stores its position. The first visit must be to node 0. */
  visit(node: number): number {
    this.goTo(node);
    const visit = this.visits++;
    if (visit === this.visited.length) {
      this.visited = grown(this.visited, 2 * visit);
      this.childDepth = grown(this.childDepth, 2 * visit);
      this.columns = grown(this.columns, 2 * visit * COLUMNS);
    }
    this.visited[visit] = node;
    this.childDepth[visit] = this.depth(node) + 1;
    const { board, columns } = this;
    for (let column = 0; column < COLUMNS; column++) {
      columns[visit * COLUMNS + column] = board.columns[column]!;
    }
    return visit;
  }

  depth(node: number): number {
    const parent = this.parent[node]!;
    return parent === NONE ? 0 : this.childDepth[parent]!;
  }

  /** The moves from node 0 to this one. */
  line(node: number): number[] {
    const moves: number[] = [];
    for (; node !== 0; node = this.visited[this.parent[node]!]!) moves.push(this.move[node]!);
    return moves.reverse();
  }
}
