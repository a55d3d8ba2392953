import { stepsOf, type Game } from '@spider-solitaire/core';
import { useMemo, useState, type ReactNode } from 'react';
import { shareText } from '../../../messages/share';
import { useWords } from '../../../messages/use-words';
import { Replay, SLIDER } from '../../replay/Replay';
import { Panel } from '../Modal';

/** The sender's win, step by step, with an arrow for the step that comes next. */
export function TheirGame({ win, onBack }: { win: Game; onBack?(): void }): ReactNode {
  const words = useWords(shareText);
  const [step, setStep] = useState(0);
  const steps = useMemo(() => stepsOf(win), [win]);
  return (
    <Panel title={words('challenge.theirGame')} shape="screen" startOn={SLIDER} onBack={onBack}>
      <Replay game={win} step={step} onStep={setStep} marks={steps.slice(step, step + 1)} />
    </Panel>
  );
}
