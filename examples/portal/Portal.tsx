'use client';

import { SpiderBoard, useSpider, type UseSpiderOptions } from '@spider-solitaire/react';
import { score, status, view, whyNot, type Face } from '@spider-solitaire/react/core';
import '@spider-solitaire/react/styles.css';
import './portal.css';
import { clock, WinDialog } from './WinDialog';

// Outside the component, so that the faces are not drawn again with each tick of the clock.
const renderFace = (face: Face) => (
  <b className={`portal-face portal-${face[1]}`}>{face[0] === 'T' ? '10' : face[0]}</b>
);

/** The hook has the game, the board draws it, and all the rest is the site's own. */
export function Portal(options: UseSpiderOptions) {
  const { game, attach, shownHint, ...spider } = useSpider(options);
  const isLost = (game && status(game) === 'stuck') || shownHint?.reason === 'dead-end';
  const undo = { type: 'undo' } as const;
  return (
    <div className="portal" lang="en">
      <header>
        <h1>
          Lantern <span>Arcade</span>
        </h1>
        <select
          aria-label="Level"
          value={game ? view(game).suits : 1}
          onChange={(event) => spider.switchLevel(Number(event.target.value) as 1 | 2 | 4)}
        >
          <option value={1}>1 suit</option>
          <option value={2}>2 suits</option>
          <option value={4}>4 suits</option>
        </select>
        <p>
          Score <b>{game && score(game)}</b>
        </p>
        <p>
          Time <b role="timer">{clock(spider.timeMs)}</b>
        </p>
      </header>

      <SpiderBoard
        ref={attach}
        game={game}
        hint={shownHint}
        onAction={spider.dispatch}
        renderFace={renderFace}
        theme="dark"
      />

      <footer>
        <output>
          {isLost && 'No way forward. Undo, or start again. '}
          {spider.saveStatus === 'failed' && 'This game is not being saved.'}
        </output>
        <button onClick={() => spider.newGame()}>New game</button>
        <button onClick={spider.restart}>Restart</button>
        <button disabled={!game || !!whyNot(game, undo)} onClick={() => spider.dispatch(undo)}>
          Undo
        </button>
        <button className="portal-main" onClick={spider.canFinish ? spider.finish : spider.hint}>
          {spider.canFinish ? 'Finish' : 'Hint'}
        </button>
      </footer>

      {game && status(game) === 'won' && <WinDialog game={game} spider={spider} />}
    </div>
  );
}
