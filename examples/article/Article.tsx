import { SpiderBoard, SpiderCard } from '@spider-solitaire/react';
import '@spider-solitaire/react/styles.css';
import './article.css';
import { PUZZLE, WON_GAME } from './games';
import { Puzzle } from './Puzzle';
import { Replay } from './Replay';

/** A diagram names only the columns that matter, and ?? is a face-down card. */
const BEFORE = `
  1: ?? ?? 8H
  2: ?? ?? 7S 6S
  3: ?? 8S`;
const AFTER = `
  1: ?? ?? 8H
  2: ?? 2H
  3: ?? 8S 7S 6S`;

/** It has no state, so it can be a server component. Every board is whole in the server's HTML. */
export function Article() {
  return (
    <article className="article" lang="en">
      <header>
        <div className="article-fan">
          {(['KS', 'QS', 'JS', 'TS', '9S'] as const).map((face) => (
            <SpiderCard key={face} face={face} />
          ))}
        </div>
        <h1>Keep to one suit</h1>
        <p>The habit that wins Spider, in two diagrams, a replay and a puzzle.</p>
      </header>

      <h2>Two places, one good move</h2>
      <p>
        The 7♠ and 6♠ fit on either Eight. On the 8♥ they would pin it down, since only cards of one
        suit move together. On the 8♠ all three stay free.
      </p>
      <div className="article-pair">
        <figure>
          {/* Marks count columns from 0, where position text counts from 1. */}
          <SpiderBoard
            diagram={BEFORE}
            marks={[{ type: 'move', from: 1, to: 2, count: 2 }]}
            label="Before the move"
          />
          <figcaption>Spades go on spades.</figcaption>
        </figure>
        <figure>
          <SpiderBoard
            diagram={AFTER}
            marks={[{ type: 'card', column: 1, index: 1 }]}
            label="After the move"
          />
          <figcaption>The move also turns up the 2♥.</figcaption>
        </figure>
      </div>

      <h2>A whole game</h2>
      <p>With one suit, every move is a join. Step through a win, or drag the slider.</p>
      <Replay game={WON_GAME} />

      <h2>Your turn</h2>
      <p>Finish the run of spades in three moves. Drag a card, or tap it.</p>
      <Puzzle start={PUZZLE} moves={3} />
    </article>
  );
}
