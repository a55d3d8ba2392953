// One screen for looking back on a game: the coach's review, the timeline and the unseen cards.
import type { Game } from '@spider-solitaire/core';
import { stepCount } from '@spider-solitaire/core/internal';
import { useState, type ReactNode } from 'react';
import type { GameSummary, Spider } from '../../hook/spider';
import type { Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { gameName } from '../games/game-name';
import { listedGame } from '../games/listed-game';
import { Feedback } from '../panels/Feedback';
import { Panel } from '../panels/Modal';
import { SLIDER } from '../panels/Replay';
import { CoachReview } from './CoachReview';
import { Timeline } from './Timeline';
import { UnseenCards } from './UnseenCards';

type View = 'coach' | 'timeline' | 'unseen';

/** Only the game in play has a way back, and cards still to come. */
export function viewsOf({ features, summary }: Spider, of: GameSummary, game: Game): View[] {
  const isInPlay = of.id === summary!.id && summary!.outcome === 'unfinished';
  const hasSteps = stepCount(game) > 0;
  const views: (View | false)[] = [
    features.hint && hasSteps && 'coach',
    features.undo && hasSteps && isInPlay && 'timeline',
    features.hint && isInPlay && 'unseen',
  ];
  return views.flatMap((view) => view || []);
}

/** The timeline comes first only where the host has turned the coach off. */
export function reviewTitle(views: readonly View[]): Phrase {
  return views[0] === 'timeline' ? panelText('timeline.title') : tableText('review');
}

interface TabsProps {
  views: readonly View[];
  shown: View;
  onChoose(view: View): void;
}

/** Not radio buttons, since the arrow keys step through the game. */
function Tabs({ views, shown, onChoose }: TabsProps): ReactNode {
  const words = useWords(panelText);
  return (
    <div className="spider-tabs">
      {views.map((view) => (
        <button
          key={view}
          type="button"
          className="spider-button"
          data-action={view}
          aria-pressed={view === shown}
          onClick={() => onChoose(view)}
        >
          {words(`${view}.title`)}
        </button>
      ))}
    </div>
  );
}

/** With no `id`, it is of the game on the table. */
export function ReviewPage({ id }: { id?: string }): ReactNode {
  const context = useSpiderContext();
  const { spider } = context;
  const language = useLanguage();
  // It is read once, so that play in another tab does not change it under the player.
  const [listed] = useState(() => listedGame(context, id));
  const [chosen, choose] = useState<View>();
  const views = listed ? viewsOf(spider, listed.summary, listed.game) : [];
  const title = reviewTitle(views)(language);
  if (!listed) {
    return (
      <Panel title={title}>
        <Feedback report={{ text: panelText('games.unreadable'), isFault: true }} />
      </Panel>
    );
  }

  // With no view on offer, it is a host's own button that has asked for the review.
  const shown = views.find((view) => view === chosen) ?? views[0] ?? 'coach';
  return (
    <Panel
      title={title}
      summary={gameName(listed.summary)(language)}
      shape="screen"
      startOn={SLIDER}
    >
      {views.length > 1 && <Tabs views={views} shown={shown} onChoose={choose} />}
      {shown === 'coach' && <CoachReview {...listed} />}
      {shown === 'timeline' && <Timeline />}
      {shown === 'unseen' && <UnseenCards />}
    </Panel>
  );
}
