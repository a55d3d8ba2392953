'use client';

import { SpiderBoard } from '@spider-solitaire/react';
import { gameAt, stepsOf, type Game } from '@spider-solitaire/react/core';
import { useState } from 'react';

/** Steps through a game, with the move that comes next drawn on the board. */
export function Replay({ game }: { game: Game }) {
  const [step, setStep] = useState(0);
  const steps = stepsOf(game);
  const go = (to: number) => setStep(Math.max(0, Math.min(steps.length, to)));
  return (
    <figure>
      {/* The board is as tall as its cards. Above it, the buttons stay where they are. */}
      <div className="article-controls">
        <button onClick={() => go(step - 1)}>Back</button>
        <button onClick={() => go(step + 1)}>Next</button>
        <input
          type="range"
          aria-label="Move"
          max={steps.length}
          value={step}
          onChange={(event) => go(event.target.valueAsNumber)}
        />
        <output>{`${step} of ${steps.length}`}</output>
      </div>
      <SpiderBoard game={gameAt(game, step)} marks={steps.slice(step, step + 1)} label="Replay" />
    </figure>
  );
}
