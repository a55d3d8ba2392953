// The list of games, as a page of the menu and as the question at the limit of unfinished ones.
import { RUNS_TO_WIN } from '@spider-solitaire/core/internal';
import { useState, type ReactNode } from 'react';
import type { GameSummary } from '../../hook/spider';
import { KEPT_FINISHED } from '../../limits';
import { formatDuration } from '../../messages/duration';
import { panelText } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { shortDayName } from '../daily/calendar-words';
import { goBack, openOnTop } from '../navigation';
import { Confirm } from '../panels/Confirm';
import { Button, Group, Note, SuitMarks } from '../panels/controls';
import { Feedback, type Report } from '../panels/Feedback';
import { Panel, RoundButton, useLeftBy } from '../panels/Modal';
import { useShareWin } from '../share/SharePage';
import { gameName } from './game-name';

function Runs({ count }: { count: number }): ReactNode {
  const words = useWords(panelText);
  return (
    <span className="spider-runs" role="img" aria-label={words('games.runs', { count })}>
      {Array.from({ length: RUNS_TO_WIN }, (_, run) => (
        <span key={run} data-filled={run < count ? '' : undefined} />
      ))}
    </span>
  );
}

function GameLine({ game, isRemoving }: { game: GameSummary; isRemoving: boolean }): ReactNode {
  const { spider } = useSpiderContext();
  const language = useLanguage();
  const words = useWords(panelText);
  const { id, suits, at, outcome, runs, score, moves } = game;
  const isOnTable = id === spider.summary!.id;
  const timeMs = isOnTable ? spider.getTimeMs() : game.timeMs;
  const verb = outcome === 'unfinished' ? 'resume' : 'retry';
  const name = gameName(game)(language);
  const share = useShareWin(game);

  return (
    <li className="spider-entry">
      <button
        type="button"
        className="spider-button spider-row"
        data-action={`${verb}-game`}
        onClick={() => spider[`${verb}Game`](id)}
      >
        <SuitMarks suits={suits} />
        <span className="spider-entry-facts" dir="auto">
          <span>{name}</span>{' '}
          <span className="spider-aside">
            {isOnTable ? words('games.onTable') : shortDayName(at)(language)} ·{' '}
            {words('games.moves', { count: moves })} · {formatDuration(timeMs)}
          </span>{' '}
          <span className="spider-entry-line">
            {outcome === 'unfinished' ? (
              <Runs count={runs} />
            ) : (
              <span className="spider-entry-result" data-outcome={outcome}>
                {words(`records.outcome.${outcome}`)} ·{' '}
                {outcome === 'lost'
                  ? words('games.runs', { count: runs })
                  : words('games.score', { score })}
              </span>
            )}{' '}
            <span className="spider-entry-verb">{words(`games.${verb}`)}</span>
          </span>
        </span>
      </button>
      {!isRemoving && share && (
        <RoundButton
          action="share"
          label={words('games.share.label', { game: name })}
          onPress={share}
        />
      )}
      {!isRemoving && spider.features.hint && moves > 0 && (
        <RoundButton
          action="review"
          label={words('games.review.label', { game: name })}
          onPress={() => openOnTop(spider, { name: 'review', id })}
        />
      )}
      {isRemoving && (
        <RoundButton
          action="remove"
          label={words('games.remove.label', { game: name })}
          onPress={() => openOnTop(spider, { name: 'confirm-remove', id })}
        />
      )}
    </li>
  );
}

interface GameListProps {
  games: readonly GameSummary[];
  /** Each line has a bin, in place of its other buttons. */
  isRemoving: boolean;
}

function GameList({ games, isRemoving }: GameListProps): ReactNode {
  return (
    <ul className="spider-list" role="list">
      {games.map((game) => (
        <GameLine key={game.id} game={game} isRemoving={isRemoving} />
      ))}
    </ul>
  );
}

const isUnfinished = ({ outcome }: GameSummary): boolean => outcome === 'unfinished';

export function ConfirmRemove({ id }: { id: string }): ReactNode {
  const { spider } = useSpiderContext();
  const words = useWords(panelText);
  const game = spider.library.games().find((each) => each.id === id);
  // Another tab has removed it meanwhile.
  if (!game) return <MyGamesPage />;
  const kind = !game.ranked ? 'unranked' : isUnfinished(game) ? 'unfinished' : 'finished';
  return (
    <Confirm
      question={words('games.remove.question')}
      cost={words(`games.remove.${kind}`, { game: gameName(game) })}
      yes={words('games.remove')}
      no={words('games.keep')}
      onYes={() => {
        goBack(spider);
        spider.removeGame(id);
      }}
    />
  );
}

const LIST_MISSING: Report = { text: panelText('games.missing'), isFault: true };

export function MyGamesPage(): ReactNode {
  const { spider } = useSpiderContext();
  const { isComplete, games } = spider.library;
  const words = useWords(panelText);
  const [isRemoving, setRemoving] = useState(useLeftBy()?.action === 'remove');
  const lists = {
    unfinished: games().filter(isUnfinished),
    finished: games().filter((game) => !isUnfinished(game)),
  };
  const kinds = (['unfinished', 'finished'] as const).filter((kind) => lists[kind].length > 0);
  return (
    <Panel title={words('menu.my-games')}>
      <div className="spider-buttons">
        <Button
          action="records"
          icon="records"
          onPress={() => openOnTop(spider, { name: 'records' })}
        >
          {words('menu.records')}
        </Button>
        {kinds.length > 0 && (
          <Button action="edit-games" onPress={() => setRemoving(!isRemoving)}>
            {words(isRemoving ? 'games.edit.done' : 'games.edit')}
          </Button>
        )}
      </div>
      {!isComplete && <Feedback report={LIST_MISSING} />}
      {kinds.length === 0 && isComplete && (
        <p className="spider-nothing" dir="auto">
          {words('games.none')}
        </p>
      )}
      {kinds.map((kind) => (
        <Group key={kind} title={words(`games.${kind}`)}>
          <GameList games={lists[kind]} isRemoving={isRemoving} />
        </Group>
      ))}
      <Note>{words('games.note', { count: KEPT_FINISHED })}</Note>
    </Panel>
  );
}

/** The games played longest ago come first, as the likeliest to be let go. */
export function GameLimit(): ReactNode {
  const words = useWords(panelText);
  const unfinished = useSpiderContext().spider.library.games().filter(isUnfinished).reverse();
  return (
    <Panel
      title={words('limit.title')}
      summary={words('limit.about', { count: unfinished.length })}
    >
      <GameList games={unfinished} isRemoving />
    </Panel>
  );
}
