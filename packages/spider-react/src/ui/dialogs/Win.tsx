// The win: one scene that plays in, stays, and leads on to the next game.
import { score, view, type Game } from '@spider-solitaire/core';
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
import { dialogText } from '../../messages/dialogs';
import { formatDuration } from '../../messages/duration';
import { studyText } from '../../messages/study';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSessionState, useSpiderContext } from '../context';
import { Celebration } from './Celebration';
import { Button, Figures, Note, type Figure } from './controls';
import { DailyWin } from './daily/links';
import { gameName, useSummary } from './games';
import { ICONS } from './icons';
import { CloseButton, usePanelFocus } from './Modal';
import { ChallengeResult } from './share/ChallengeResult';
import { ShareButton } from './share/ShareButton';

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

function Result({ game }: { game: Game }): ReactNode {
  const { session, features } = useSpiderContext();
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const { suits, deal, moves } = view(game);
  const bests = useSessionState((state) => state.bests);
  const helped = useSessionState((state) => state.helped);
  const isPractice = useSessionState((state) => state.isPractice);
  const studyWords = useWords(studyText);
  const { wins, currentStreak } = useSummary(suits);

  const figure = (name: (typeof bests)[number], value: number | string): Figure => ({
    name,
    label: tableWords(name),
    value,
    badge: bests.includes(name) && words('win.record'),
  });
  const figures = [
    figure('score', score(game)),
    figure('moves', moves),
    figure('time', formatDuration(session.elapsedMs())),
  ];

  function tally(): string | false {
    if (isPractice) return studyWords('practice.won');
    if (deal === null) return words('win.unranked');
    if (helped) return words('win.helped');
    return wins > 0 && words('win.tally', { wins, streak: currentStreak });
  }

  return (
    <>
      {features.stats && <Figures figures={figures} />}
      <Note>{tally()}</Note>
    </>
  );
}

function SaveStatus(): ReactNode {
  const words = useWords(dialogText);
  const saveStatus = useSessionState((state) => state.saveStatus);
  return (
    <p className="spider-unsaved" aria-live="polite" data-save={saveStatus} dir="auto">
      {saveStatus === 'failed' && <Icon path={ICONS.alert} />}
      {saveStatus !== 'saved' && words(`win.${saveStatus}`)}
    </p>
  );
}

function NextGames({ game }: { game: Game }): ReactNode {
  const { session, commands, features } = useSpiderContext();
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const harder = LEVELS[LEVELS.indexOf(view(game).suits) + 1];
  const closeAnd = (act: () => void) => (): void => {
    commands.openDialog(null);
    act();
  };

  return (
    <div className="spider-win-buttons">
      <div className="spider-outcomes">
        <ChallengeResult game={game} />
        <DailyWin />
      </div>
      {features.otherGames && (
        <Button action="new" icon="new" isMain onPress={closeAnd(commands.newGame)}>
          {tableWords('newGame')}
        </Button>
      )}
      <div className="spider-tiles">
        {features.otherGames && harder && (
          <Button
            action="next-level"
            look="tile"
            icon="harder"
            onPress={closeAnd(() => session.switchLevel(harder))}
          >
            {words('win.harder', { level: tableWords('level', { count: harder }) })}
          </Button>
        )}
        <Button action="restart" look="tile" icon="restart" onPress={closeAnd(commands.restart)}>
          {words('win.again')}
        </Button>
        {features.hint && (
          <Button
            action="review"
            look="tile"
            icon="review"
            onPress={() => commands.openDialog({ name: 'review' })}
          >
            {tableWords('review')}
          </Button>
        )}
        <ShareButton game={game} look="tile" />
      </div>
    </div>
  );
}

export function Win({ game }: { game: Game }): ReactNode {
  const language = useLanguage();
  const tableWords = useWords(tableText);
  const id = useId();
  const scene = useRef<HTMLDivElement>(null);
  const pace = SPEEDS[useSessionState((state) => state.settings.speed)];
  const [isPlaying, setPlaying] = useState(false);
  const table = useMemo(() => view(game), [game]);
  const { daily, challenge } = useSessionState((state) => state);
  usePanelFocus(scene);
  useLayoutEffect(() => {
    setPlaying(pace > 0 && isMotionOn(scene.current!));
    return onHurry(scene.current!, () => setPlaying(false));
  }, [pace]);
  const style = {
    '--_cue': `${FLY_OFF_MS * pace}ms`,
    '--_beat': `${pace}s`,
    '--_outcomes': [daily, challenge].filter(Boolean).length,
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
            <Note>{gameName({ ...table, daily })(language)}</Note>
            <Result game={game} />
            <SaveStatus />
          </div>
          <NextGames game={game} />
        </div>
      </div>
      <CloseButton />
    </div>
  );
}
