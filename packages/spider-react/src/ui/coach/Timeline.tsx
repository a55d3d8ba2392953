// The game in play from its start, and the way back to any point of it.
import { score } from '@spider-solitaire/core';
import { dealSteps, stepCount, undoSteps } from '@spider-solitaire/core/internal';
import { useMemo, useState, type ReactNode } from 'react';
import { panelText } from '../../messages/panels';
import { useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { closePanels } from '../navigation';
import { Button } from '../panels/controls';
import { Replay } from '../panels/Replay';

export function Timeline(): ReactNode {
  const { spider, game } = useSpiderContext();
  const words = useWords(panelText);
  const last = stepCount(game);
  const [chosen, choose] = useState(last);
  const step = Math.min(chosen, last);
  const undos = last - step;
  const stops = useMemo(() => [0, ...dealSteps(game).map((at) => at + 1)], [game]);
  // A finished run that is undone gives its points back too.
  const points = score(game) - score(undoSteps(game, undos));

  function goBack(): void {
    if (undos === 0) return;
    closePanels(spider);
    spider.undoTo(step);
  }

  const goBackButton = (
    <Button
      action="go-back"
      icon="take-back"
      isMain={undos > 0}
      isIdle={undos === 0}
      onPress={goBack}
    >
      {words('timeline.goBack')}
    </Button>
  );

  return (
    <Replay game={game} step={step} onStep={choose} foot={goBackButton}>
      <div className="spider-stops">
        {stops.map((at, count) => (
          <button
            key={at}
            type="button"
            className="spider-button"
            data-action="stop-at"
            aria-pressed={at === step}
            onClick={() => choose(at)}
          >
            {count > 0 ? words('replay.deal', { count }) : words('timeline.start')}
          </button>
        ))}
      </div>
      <p className="spider-aside" aria-live="polite" dir="auto">
        {words(undos > 0 ? 'timeline.cost' : 'timeline.choose', { count: undos, points })}
      </p>
    </Replay>
  );
}
