// A friend's win of the cards on the table: the score to beat, and the way to watch it.
import { parseLink, score, status, view, type Game } from '@spider-solitaire/core';
import { useMemo, useState, type ReactNode } from 'react';
import { dialogText } from '../../../messages/dialogs';
import { shareText } from '../../../messages/share';
import { useLanguage, useWords } from '../../../messages/use-words';
import { markWatched } from '../../../session/challenge';
import { startOf } from '../../../storage/saved-game';
import { useSessionState, useSpiderContext } from '../../context';
import { Confirm } from '../Confirm';
import { Button, Figures, Note } from '../controls';
import { gameName, useMyGames } from '../games';
import { Panel } from '../Modal';
import { GuidePage } from '../pages/GuidePage';
import { BrokenLink } from './BrokenLink';
import { TheirGame } from './TheirGame';

type Page = 'terms' | 'how-to-play' | 'warning' | 'watch';

interface TermsProps {
  game: Game;
  win: Game;
  wasHelped: boolean;
  /** The player's own best score with these cards, if they have won them before. */
  best?: number;
  startOn: string;
  onHowToPlay(): void;
  /** Missing if the host allows no look at a solution. */
  onWatch?(): void;
}

function Terms({
  game,
  win,
  wasHelped,
  best,
  startOn,
  onHowToPlay,
  onWatch,
}: TermsProps): ReactNode {
  const { commands, features } = useSpiderContext();
  const language = useLanguage();
  const words = useWords(shareText);
  const dialogWords = useWords(dialogText);
  const figures = [
    { name: 'target', label: words('challenge.target'), value: score(win) },
    { name: 'their-moves', label: words('challenge.moves'), value: view(win).moves },
    ...(best === undefined ? [] : [{ name: 'best', label: words('challenge.best'), value: best }]),
  ];
  const daily = useSessionState((state) => state.daily);
  return (
    <Panel
      title={words('challenge.title')}
      summary={gameName({ ...view(win), daily })(language)}
      startOn={startOn}
    >
      {features.stats && <Figures figures={figures} />}
      <div className="spider-group">
        <p dir="auto">{words(features.stats ? 'challenge.about' : 'challenge.about.plain')}</p>
        {wasHelped && <Note>{words('challenge.theirHelp')}</Note>}
      </div>
      <div className="spider-buttons spider-challenge-buttons">
        <Button action="accept" isMain onPress={() => commands.openDialog(null)}>
          {words(view(game).moves > 0 ? 'challenge.continue' : 'challenge.play')}
        </Button>
        {onWatch && (
          <Button action="watch" icon="show" onPress={onWatch}>
            {words('challenge.watch')}
          </Button>
        )}
        <Button action="how-to-play" icon="how-to-play" onPress={onHowToPlay}>
          {dialogWords('menu.how-to-play')}
        </Button>
      </div>
    </Panel>
  );
}

export function Challenge({ game }: { game: Game }): ReactNode {
  const { session, commands, features } = useSpiderContext();
  const words = useWords(shareText);
  const text = useSessionState(({ challenge }) => challenge?.link ?? '');
  const helped = useSessionState((state) => state.helped);
  const link = useMemo(() => parseLink(text), [text]);
  const [{ page, cameFrom }, go] = useState<{ page: Page; cameFrom?: Page }>({ page: 'terms' });
  const start = startOf(game);
  const scores = useMyGames()
    .finished.filter((one) => one.start === start && one.outcome === 'won' && !one.isPractice)
    .map((one) => one.score);
  const best = scores.length > 0 ? Math.max(...scores) : undefined;
  const costsNothing = helped || best !== undefined;
  if (!link.ok) return <BrokenLink cause={link.error.code} />;
  const { win, helped: wasHelped } = link.value;
  if (!win) return <BrokenLink cause="damaged" />;

  // The win dialog has already compared the scores, and watching now gives nothing away.
  if (status(game) === 'won') {
    const toWin = (): void => commands.openDialog({ name: 'won' });
    return <TheirGame win={win} onBack={features.winDialog ? toWin : undefined} />;
  }

  const back = (from: Page) => (): void => go({ page: 'terms', cameFrom: from });
  function watch(): void {
    if (!costsNothing) markWatched(session);
    go({ page: 'watch' });
  }

  if (page === 'how-to-play') return <GuidePage onBack={back(page)} />;
  if (page === 'watch' && features.solver) return <TheirGame win={win} onBack={back(page)} />;
  if (page === 'warning' && features.solver) {
    return (
      <Confirm
        question={words('challenge.watch.question')}
        cost={words('challenge.watch.cost')}
        yes={words('challenge.watch.yes')}
        no={words('challenge.watch.no')}
        onYes={watch}
        onNo={back('watch')}
      />
    );
  }
  return (
    <Terms
      game={game}
      win={win}
      wasHelped={wasHelped}
      best={best}
      startOn={`[data-action="${cameFrom ?? 'accept'}"]`}
      onHowToPlay={() => go({ page: 'how-to-play' })}
      onWatch={
        features.solver ? () => (costsNothing ? watch() : go({ page: 'warning' })) : undefined
      }
    />
  );
}
