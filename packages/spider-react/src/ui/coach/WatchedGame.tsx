// Another's game of the player's cards, step by step, with an arrow for the step that comes next.
import { stepsOf, type Game } from '@spider-solitaire/core';
import { useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { useSpiderContext } from '../context';
import { Panel } from '../panels/Modal';
import { Replay, SLIDER } from '../panels/Replay';

export function WatchedGame({ title, game }: { title: string; game: Game }): ReactNode {
  const { markWatched } = useSpiderContext().spider;
  const [step, setStep] = useState(0);
  const steps = useMemo(() => stepsOf(game), [game]);
  useLayoutEffect(() => markWatched(game), [game, markWatched]);
  return (
    <Panel title={title} shape="screen" startOn={SLIDER}>
      <Replay game={game} step={step} onStep={setStep} marks={steps.slice(step, step + 1)} />
    </Panel>
  );
}
