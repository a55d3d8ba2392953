'use client';

import {
  SpiderBoard,
  SpiderPanels,
  useSpider,
  type SpiderStorage,
  type UseSpiderOptions,
} from '@spider-solitaire/react';
import { score, status, view, whyNot, type Face } from '@spider-solitaire/react/core';
import '@spider-solitaire/react/styles.css';
import { useState } from 'react';
import { Advert } from './Advert';
import { GuestGames } from './GuestGames';
import './portal.css';
import { SignIn } from './SignIn';
import { clock, WinDialog } from './WinDialog';

// Outside the component, so that the faces are not drawn again with each tick of the clock.
const renderFace = (face: Face) => (
  <b className={`portal-face portal-${face[1]}`}>{face[0] === 'T' ? '10' : face[0]}</b>
);

interface PortalProps extends Pick<UseSpiderOptions, 'defaultGame' | 'defaultSuits'> {
  /** Who was signed in when the page was sent. */
  signedIn?: string;
  /** The site's store of one player's games. */
  storeOf(player: string): SpiderStorage;
  /** Where a guest's games are kept. By default that is the browser's own storage. */
  guestStore?: SpiderStorage;
}

/** The hook has the game, the board draws it, and the site has its own buttons around it. */
export function Portal({ signedIn, storeOf, guestStore, ...first }: PortalProps) {
  const [player, setPlayer] = useState(signedIn ?? null);
  const [cover, setCover] = useState<'advert' | 'sign-in' | null>(null);
  const guest = { storageKey: 'lantern-guest', storage: guestStore };
  const spider = useSpider({
    ...first,
    // Another key is another player's games.
    ...(player ? { storageKey: `lantern-player-${player}`, storage: storeOf(player) } : guest),
    paused: cover !== null,
    features: { winDialog: false },
    defaultSettings: { theme: 'dark' },
  });
  const { game, shownHint } = spider;
  // A pause stops the player's input to the game. The site's own buttons are the site's to stop.
  const isAdvertOn = cover === 'advert';
  const isLost = (game && status(game) === 'stuck') || shownHint?.reason === 'dead-end';
  const undo = { type: 'undo' } as const;
  return (
    <div className="portal" lang="en">
      <nav>
        <fieldset disabled={isAdvertOn}>
          <button onClick={() => spider.open('review')}>Review</button>
          <button onClick={() => spider.open('settings')}>Settings</button>
          <button onClick={() => setCover('advert')}>Advert break</button>
          {player ? (
            <button onClick={() => setPlayer(null)}>Sign out</button>
          ) : (
            <button onClick={() => setCover('sign-in')}>Sign in</button>
          )}
        </fieldset>
      </nav>

      <header>
        <h1>
          Lantern <span>Arcade</span>
        </h1>
        <select
          aria-label="Level"
          disabled={isAdvertOn}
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

      <div className="portal-table">
        <SpiderBoard {...spider.boardProps} renderFace={renderFace} />
        {isAdvertOn && <Advert onEnd={() => setCover(null)} />}
      </div>
      <SpiderPanels spider={spider} renderFace={renderFace} />

      <footer>
        <output>
          {isLost && 'No way forward. Undo, or start again. '}
          {spider.saveStatus === 'failed' && 'This game is not being saved.'}
        </output>
        <fieldset disabled={isAdvertOn}>
          <button onClick={() => spider.newGame()}>New game</button>
          <button onClick={spider.restart}>Restart</button>
          <button disabled={!game || !!whyNot(game, undo)} onClick={() => spider.dispatch(undo)}>
            Undo
          </button>
          <button className="portal-main" onClick={spider.canFinish ? spider.finish : spider.hint}>
            {spider.canFinish ? 'Finish' : 'Hint'}
          </button>
        </fieldset>
      </footer>

      {game && status(game) === 'won' && <WinDialog game={game} spider={spider} />}
      {cover === 'sign-in' && (
        <SignIn
          onClose={(name) => {
            setPlayer(name);
            setCover(null);
          }}
        />
      )}
      {player && <GuestGames guest={guest} importBackup={spider.importBackup} />}
    </div>
  );
}
