// The win: one scene that plays in, stays, and leads on to the next game.
import { view } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import {
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { Icon } from '../../board/Icon';
import { listen, windowOf } from '../../board/listen';
import { FLY_OFF_MS, isMotionOn, SPEEDS } from '../../board/motion';
import { formatDuration } from '../../messages/duration';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { hasYardstick, Yardstick } from '../coach/Yardstick';
import { useSpiderContext } from '../context';
import { DailyWin } from '../daily/links';
import { askForNewGame, askToRestart, openOnTop } from '../navigation';
import { Button, Figures, Note, type Figure } from '../panels/controls';
import { ICONS } from '../panels/icons';
import { CloseButton, useLeftBy, usePanelFocus } from '../panels/Modal';
import { ChallengeResult } from '../share/Challenge';
import { useShareWin } from '../share/SharePage';
import { Celebration } from './Celebration';
import { gameName } from './game-name';

/** Any input ends the animation. Returns what stops listening. */
function onHurry(scene: HTMLElement, hurry: () => void): () => void {
  let isPressSpent = false;
  const stops = [
    listen(windowOf(scene), { keydown: hurry }),
    listen(scene, {
      wheel: hurry,
      // The sparks are the last to end.
      animationend: ({ target }) => (target as Element).matches('.spider-spark') && hurry(),
      keydown(event) {
        // With nothing to scroll in the scene, Space would scroll the host's page.
        const fits = scene.scrollHeight <= scene.clientHeight;
        if (event.key === ' ' && event.target === scene && fits) event.preventDefault();
      },
      pointerdown({ target }) {
        // A finger's click goes to whatever is under it by then, even a button that was hidden.
        isPressSpent = !(target as Element).closest('button');
        hurry();
      },
      click(event) {
        if (isPressSpent && event.detail > 0) event.stopPropagation();
        isPressSpent = false;
      },
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

function Result(): ReactNode {
  const { summary, bests, helped, features, library } = useSpiderContext().spider;
  const words = useWords(panelText);
  const tableWords = useWords(tableText);
  const { suits, deal, score, moves, timeMs, purpose } = summary!;
  const { wins, currentStreak } = library.records(suits);

  const figure = (name: (typeof bests)[number], value: number | string): Figure => ({
    name,
    label: tableWords(name),
    value,
    // A first win has beaten nothing.
    badge: wins > 1 && bests.includes(name) && words('win.record'),
  });
  const figures = [
    figure('score', score),
    figure('moves', moves),
    figure('time', formatDuration(timeMs)),
  ];

  function tally(): string | false {
    if (purpose.type === 'practice') return words('practice.won');
    if (deal === null) return words('win.unranked');
    if (helped) return words('win.helped');
    // A daily win shows its days in a row, and one streak is enough.
    const hasStreak = currentStreak > 1 && purpose.type !== 'daily';
    return (
      wins > 0 && words(hasStreak ? 'win.tally' : 'win.count', { wins, streak: currentStreak })
    );
  }

  return (
    <>
      {features.stats && <Figures figures={figures} />}
      <Note>{tally()}</Note>
    </>
  );
}

function SaveStatus(): ReactNode {
  const words = useWords(panelText);
  const { saveStatus } = useSpiderContext().spider;
  return (
    <p className="spider-unsaved" aria-live="polite" data-save={saveStatus} dir="auto">
      {saveStatus === 'failed' && <Icon path={ICONS.alert} />}
      {saveStatus !== 'saved' && words(`win.${saveStatus}`)}
    </p>
  );
}

function NextGames(): ReactNode {
  const { spider, game } = useSpiderContext();
  const { features } = spider;
  const summary = spider.summary!;
  const words = useWords(panelText);
  const tableWords = useWords(tableText);
  const share = useShareWin(summary);
  const harder = LEVELS[LEVELS.indexOf(view(game).suits) + 1];

  return (
    <div className="spider-win-buttons">
      <div className="spider-outcomes">
        <ChallengeResult />
        <DailyWin />
        {hasYardstick(features.hint, summary) && <Yardstick summary={summary} game={game} />}
      </div>
      {features.otherGames && (
        <Button action="new" icon="new" isMain onPress={() => askForNewGame(spider)}>
          {tableWords('newGame')}
        </Button>
      )}
      <div className="spider-tiles">
        {features.otherGames && harder && (
          <Button
            action="next-level"
            look="tile"
            icon="harder"
            onPress={() => spider.switchLevel(harder)}
          >
            {words('win.harder', { level: tableWords('level', { count: harder }) })}
          </Button>
        )}
        <Button action="restart" look="tile" icon="restart" onPress={() => askToRestart(spider)}>
          {words('win.again')}
        </Button>
        {features.hint && (
          <Button
            action="review"
            look="tile"
            icon="review"
            onPress={() => openOnTop(spider, { name: 'review' })}
          >
            {tableWords('review')}
          </Button>
        )}
        {share && (
          <Button action="share" look="tile" icon="share" onPress={share}>
            {words('share.button')}
          </Button>
        )}
      </div>
    </div>
  );
}

export function Win(): ReactNode {
  const { spider, game } = useSpiderContext();
  const summary = spider.summary!;
  const language = useLanguage();
  const tableWords = useWords(tableText);
  const id = useId();
  const scene = useRef<HTMLDivElement>(null);
  const pace = SPEEDS[spider.settings.speed];
  const [isPlaying, setPlaying] = useState(false);
  const table = useMemo(() => view(game), [game]);
  const isBack = !!useLeftBy();
  usePanelFocus(scene);
  useLayoutEffect(() => {
    setPlaying(!isBack && pace > 0 && isMotionOn(scene.current!));
    return onHurry(scene.current!, () => setPlaying(false));
  }, [pace, isBack]);
  const style = {
    '--_cue': `${FLY_OFF_MS * pace}ms`,
    '--_beat': `${pace}s`,
    '--_outcomes': [
      summary.purpose.type === 'daily',
      summary.challenge,
      hasYardstick(spider.features.hint, summary),
    ].filter(Boolean).length,
  };

  return (
    <div
      ref={scene}
      className="spider-dialog spider-win"
      role="dialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-result`}
      tabIndex={-1}
      data-playing={isPlaying ? '' : undefined}
      style={style as CSSProperties}
    >
      <div className="spider-win-scene">
        <Celebration suits={table.done} />
        <div className="spider-win-words">
          <h2 id={`${id}-title`} dir="auto">
            {tableWords('won')}
          </h2>
          <div id={`${id}-result`} className="spider-win-result">
            <Note>{gameName(summary)(language)}</Note>
            <Result />
            <SaveStatus />
          </div>
          <NextGames />
        </div>
      </div>
      <CloseButton />
    </div>
  );
}
