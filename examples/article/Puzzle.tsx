'use client';

import { SpiderBoard } from '@spider-solitaire/react';
import { legalMoves, reduce, view, type Game, type Step } from '@spider-solitaire/react/core';
import { useState } from 'react';

/** "Finish a run in so many moves". A move that cannot lead there is refused. */
export function Puzzle({ start, moves }: { start: Game; moves: number }) {
  const [{ game, isWrong }, setState] = useState({ game: start, isWrong: false });
  const isSolved = (game: Game) => view(game).done.length > view(start).done.length;
  const movesLeft = (game: Game) => moves - view(game).moves;
  const canSolve = (game: Game): boolean =>
    isSolved(game) ||
    (movesLeft(game) > 0 && legalMoves(game).some((move) => canSolve(reduce(game, move))));

  // The board changes only when `game` does, so to refuse a move is to keep the game.
  function play(step: Step) {
    const next = reduce(game, step);
    setState(canSolve(next) ? { game: next, isWrong: false } : { game, isWrong: true });
  }

  const progress = `${isWrong ? 'Not that one. ' : ''}Moves left: ${movesLeft(game)}`;
  return (
    <figure>
      <div className="article-controls">
        <button onClick={() => setState({ game: start, isWrong: false })}>Start again</button>
        <output className={isWrong ? 'article-wrong' : undefined}>
          {isSolved(game) ? 'Solved!' : progress}
        </output>
      </div>
      <SpiderBoard className="article-puzzle" game={game} onAction={play} label="Puzzle" />
    </figure>
  );
}
