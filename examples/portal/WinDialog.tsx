import type { Spider, SpiderRecords } from '@spider-solitaire/react';
import { score, view, type Game } from '@spider-solitaire/react/core';
import { useEffect, useRef, useState } from 'react';

export const clock = (ms: number) =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;

interface WinDialogProps {
  game: Game;
  spider: Pick<Spider, 'timeMs' | 'bests' | 'getRecords' | 'newGame' | 'open'>;
}

export function WinDialog({
  game,
  spider: { timeMs, bests, getRecords, newGame, open },
}: WinDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [records, setRecords] = useState<SpiderRecords>();
  const { suits, moves } = view(game);

  useEffect(() => {
    // The last run flies home first.
    const timer = setTimeout(() => dialog.current?.showModal(), 1300);
    getRecords(suits).then(setRecords, console.error);
    return () => clearTimeout(timer);
  }, [getRecords, suits]);

  return (
    <dialog ref={dialog} aria-labelledby="portal-won">
      <h2 id="portal-won">All eight lanterns lit</h2>
      <strong>{score(game)}</strong>
      <p>{bests.includes('score') ? 'points, your best yet' : 'points'}</p>
      <p>
        Moves {moves} · Time {clock(timeMs)} {!!records?.wins && `· Wins ${records.wins}`}
      </p>
      <form method="dialog">
        <button type="button" className="portal-main" onClick={() => newGame()}>
          Play again
        </button>
        <button onClick={() => open('review')}>Review</button>
      </form>
    </dialog>
  );
}
