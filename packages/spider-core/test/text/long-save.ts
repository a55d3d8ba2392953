import { legalMoves, newGame, reduce, saveGame, whyNot, type Game, type Move } from '../../src';

const back = ({ from, to, count }: Move): Move => ({ type: 'move', from: to, to: from, count });

/** A numbered game of three moves, whose last two can be repeated for ever. */
function shuttle(): Game {
  for (let deal = 1; ; deal++) {
    const first = newGame({ suits: 4, deal });
    for (const second of legalMoves(first).map((move) => reduce(first, move))) {
      for (const move of legalMoves(second)) {
        const third = reduce(second, move);
        if (!whyNot(third, back(move))) return reduce(third, back(move));
      }
    }
  }
}

/** The save of a legal game with this many actions. */
export function longSave(actions: number): string {
  const save = JSON.parse(saveGame(shuttle()));
  const history = save.history.padEnd(actions * 2, save.history.slice(2)).slice(0, actions * 2);
  return JSON.stringify({ ...save, history, cursor: actions, moves: actions });
}
