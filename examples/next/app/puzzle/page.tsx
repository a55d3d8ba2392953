import { SpiderSolitaire } from '@spider-solitaire/react';
import { parsePosition } from '@spider-solitaire/react/core';
import { solve } from '@spider-solitaire/react/solver';
import '@spider-solitaire/react/styles.css';

const PUZZLE = `
  1: [9S] KS QS JS TS 9S 8S 7S 6S 5S 4S
  2: [7S] 3S 2S AS
  3: [TS 3S 8S 6S QS] KS
  4: [4S 2S AS JS] 5S
  done: S S S S S S`;

// Core and the solver run on the server, and a Game is plain data that can go to the client.
export default function Puzzle() {
  const puzzle = parsePosition(PUZZLE);
  if (!puzzle.ok) throw new Error(puzzle.error.message);
  const { verdict } = solve(puzzle.value, { maxNodes: 100_000 });
  return (
    <main>
      <SpiderSolitaire defaultGame={puzzle.value} style={{ height: 600 }} />
      <p>This puzzle is {verdict}.</p>
    </main>
  );
}
