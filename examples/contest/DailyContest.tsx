'use client';

import { SpiderSolitaire, type SpiderStorage, type WinResult } from '@spider-solitaire/react';
import { newGame } from '@spider-solitaire/react/core';
import '@spider-solitaire/react/styles.css';
import { useState } from 'react';
import type { Contest } from '../leaderboard/check-win';
import './contest.css';
import type { Answer, Leader } from './server';

type Claim = Pick<WinResult, 'save' | 'score'>;

interface DailyContestProps {
  /** The server gives the day, so that a player's own clock cannot choose the deal. */
  date: string;
  contest: Contest;
  leaders: Leader[];
  /** Takes a win to the server's `enter`: a `fetch`, or a server action. */
  send(claim: Claim): Promise<Answer>;
  /** Where the game under way is kept. By default that is the browser's own storage. */
  storage?: SpiderStorage;
}

const LOCKED = { hint: false, solver: false, undo: false, otherGames: false };

export function DailyContest({ date, contest, send, storage, ...first }: DailyContestProps) {
  const [leaders, setLeaders] = useState(first.leaders);
  const [news, setNews] = useState('');
  const [unsent, setUnsent] = useState<Claim>();

  async function enter({ save, score }: Claim) {
    setUnsent(undefined);
    setNews('Checking your win…');
    try {
      const { check, leaders } = await send({ save, score });
      setLeaders(leaders);
      setNews(check.ok ? `Checked: ${check.score} points.` : `Not counted: ${check.reason}.`);
    } catch {
      setUnsent({ save, score });
      setNews('Your win did not reach us.');
    }
  }

  return (
    <div className="contest" lang="en">
      <header>
        <time>{date}</time>
        <h1>The daily deal</h1>
        <p>The same cards for everyone. No hints, no undo.</p>
      </header>

      <SpiderSolitaire
        defaultGame={newGame(contest)}
        // A reload goes on with today's game, and tomorrow starts afresh.
        storageKey={`contest-${date}`}
        storage={storage}
        features={LOCKED}
        onWin={enter}
      />

      <section>
        <h2>Today’s best</h2>
        <output>{news}</output>
        {unsent && <button onClick={() => enter(unsent)}>Send it again</button>}
        {leaders.length === 0 && <p>No one has won yet. Be the first.</p>}
        <ol>
          {leaders.map(({ player, score, moves }) => (
            <li key={player}>
              {player} <small>{moves} moves</small> <b>{score}</b>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
