import { SpiderBoard, SpiderCard } from '@spider-solitaire/react';
import { reduce } from '@spider-solitaire/react/core';
import '@spider-solitaire/react/styles.css';
import './article.css';
import { CHOICE, JOIN, PUZZLE, WON_GAME } from './games';
import { Puzzle } from './Puzzle';
import { Replay } from './Replay';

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
      <figure>
        <SpiderBoard game={CHOICE} marks={[JOIN]} label="Before the move" />
        <figcaption>Spades go on spades.</figcaption>
      </figure>
      <figure>
        <SpiderBoard
          game={reduce(CHOICE, JOIN)}
          marks={[{ type: 'card', column: 2, index: 1 }]}
          label="After the move"
        />
        <figcaption>The move also turns up the 2♥, which has room for the Ace.</figcaption>
      </figure>

      <h2>A whole game</h2>
      <p>With one suit, every move is a join. Step through a win, or drag the slider.</p>
      <Replay game={WON_GAME} />

      <h2>Your turn</h2>
      <p>Finish the run of spades in three moves. Drag a card, or tap it.</p>
      <Puzzle start={PUZZLE} moves={3} />
    </article>
  );
}
