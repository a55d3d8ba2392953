// The list of games, as a page of the menu and as the question at the limit of unfinished ones.
import { RUNS_TO_WIN } from '@spider-solitaire/core/internal';
import { useState, type ReactNode } from 'react';
import { dialogText } from '../../../messages/dialogs';
import { studyText } from '../../../messages/study';
import { useLanguage, useWords } from '../../../messages/use-words';
import { isListMissing, resumeGame, retryGame, type ListEntry } from '../../../session/my-games';
import { removeGame } from '../../../session/remove-game';
import { KEPT_FINISHED } from '../../../storage/game-list';
import { useSessionState, useSpiderContext } from '../../context';
import { Confirm } from '../Confirm';
import { Group, Note, SuitMarks } from '../controls';
import { Feedback, type Outcome } from '../Feedback';
import { gameName, progressOf, useMyGames } from '../games';
import { Panel, RoundButton } from '../Modal';
import { ReviewPanel } from '../ReviewPanel';
import type { PageProps } from './page';

function dateOf(at: number, locale: string): string {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(locale, { day: 'numeric', month: 'short', year });
}

function Runs({ count }: { count: number }): ReactNode {
  const words = useWords(dialogText);
  return (
    <span className="spider-runs" role="img" aria-label={words('games.runs', { count })}>
      {Array.from({ length: RUNS_TO_WIN }, (_, run) => (
        <span key={run} data-filled={run < count ? '' : undefined} />
      ))}
    </span>
  );
}

interface LineProps {
  entry: ListEntry;
  /** The player left the list from this line. */
  wasLast: boolean;
  onRemove(): void;
  onReview?(): void;
}

function GameLine({ entry, wasLast, onRemove, onReview }: LineProps): ReactNode {
  const { session, commands } = useSpiderContext();
  const language = useLanguage();
  const words = useWords(dialogText);
  const { id, suits, at, outcome, runs, score } = entry;
  const isOnTable = useSessionState(({ gameId }) => gameId === id);
  const verb = outcome === 'unfinished' ? 'resume' : 'retry';
  const name = gameName(entry)(language);

  function play(): void {
    commands.openDialog(null);
    void (verb === 'resume' ? resumeGame : retryGame)(session, id).then((isRead) => {
      if (!isRead) commands.tell(dialogText('games.unreadable'));
    });
  }

  return (
    <li className="spider-entry" data-last={wasLast ? '' : undefined}>
      <button
        type="button"
        className="spider-button spider-row"
        data-action={`${verb}-game`}
        onClick={play}
      >
        <SuitMarks suits={suits} />
        <span className="spider-entry-facts" dir="auto">
          <span>{name}</span>{' '}
          <span className="spider-aside">
            {isOnTable ? words('games.onTable') : dateOf(at, language.locale)} ·{' '}
            {progressOf(entry)(language)}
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
      {onReview && entry.moves > 0 && (
        <RoundButton
          action="review"
          label={studyText('games.review.label', { game: name })(language)}
          onPress={onReview}
        />
      )}
      <RoundButton
        action="remove"
        label={words('games.remove.label', { game: name })}
        onPress={onRemove}
      />
    </li>
  );
}

interface GameList {
  /** A review, or the question about removing a game, while it stands in place of the list. */
  instead?: ReactNode;
  listOf(games: ListEntry[]): ReactNode;
  /** Selects the button by which the player left the list. */
  startOn: string;
}

function useGameList(remove: (id: string) => void): GameList {
  const { features } = useSpiderContext();
  const words = useWords(dialogText);
  const [asked, ask] = useState<{ entry: ListEntry; neighbour?: ListEntry }>();
  const [returnTo, setReturnTo] = useState<{ id?: string; action: 'remove' | 'review' }>();
  const [reviewedId, setReviewedId] = useState<string>();

  function answer(isYes: boolean): void {
    const { entry, neighbour } = asked!;
    ask(undefined);
    setReturnTo({ id: (isYes ? neighbour : entry)?.id, action: 'remove' });
    if (isYes) remove(entry.id);
  }

  function closeReview(): void {
    setReturnTo({ id: reviewedId, action: 'review' });
    setReviewedId(undefined);
  }

  function costOf(entry: ListEntry): string {
    const kind = entry.outcome === 'unfinished' ? 'unfinished' : 'finished';
    return words(`games.remove.${entry.ranked ? kind : 'unranked'}`, { game: gameName(entry) });
  }

  const review = reviewedId && features.hint && (
    <ReviewPanel listedId={reviewedId} onBack={closeReview} />
  );
  return {
    startOn: `[data-last] [data-action="${returnTo?.action}"]`,
    instead:
      review ||
      (asked && (
        <Confirm
          question={words('games.remove.question')}
          cost={costOf(asked.entry)}
          yes={words('games.remove')}
          no={words('games.keep')}
          onYes={() => answer(true)}
          onNo={() => answer(false)}
        />
      )),
    listOf: (games) => (
      <ul className="spider-list" role="list">
        {games.map((entry, index) => (
          <GameLine
            key={entry.id}
            entry={entry}
            onReview={features.hint ? () => setReviewedId(entry.id) : undefined}
            wasLast={entry.id === returnTo?.id}
            onRemove={() => ask({ entry, neighbour: games[index + 1] ?? games[index - 1] })}
          />
        ))}
      </ul>
    ),
  };
}

const LIST_MISSING: Outcome = { text: dialogText('games.missing'), isFault: true };

export function MyGamesPage({ onBack }: PageProps): ReactNode {
  const words = useWords(dialogText);
  const { session, commands } = useSpiderContext();
  const games = useMyGames();
  const { instead, listOf, startOn } = useGameList((id) => {
    removeGame(session, id);
    // If it was on the table, another has been dealt, which would close the menu.
    commands.openDialog({ name: 'menu' });
  });
  const kinds = (['unfinished', 'finished'] as const).filter((kind) => games[kind].length > 0);
  const isMissing = isListMissing(session);
  if (instead) return instead;
  return (
    <Panel title={words('menu.my-games')} startOn={startOn} onBack={onBack}>
      {isMissing && <Feedback outcome={LIST_MISSING} />}
      {kinds.length === 0 && !isMissing && (
        <p className="spider-nothing" dir="auto">
          {words('games.none')}
        </p>
      )}
      {kinds.map((kind) => (
        <Group key={kind} title={words(`games.${kind}`)}>
          {listOf(games[kind])}
        </Group>
      ))}
      <Note>{words('games.note', { count: KEPT_FINISHED })}</Note>
    </Panel>
  );
}

/** The games played longest ago come first, as the likeliest to be let go. */
export function GameLimit(): ReactNode {
  const { session } = useSpiderContext();
  const words = useWords(dialogText);
  const { unfinished } = useMyGames();
  const { instead, listOf, startOn } = useGameList((id) => {
    // Removing the game on the table first would deal another, in place of the one that waits.
    session.answerGameLimit('start');
    removeGame(session, id);
  });
  if (instead) return instead;
  return (
    <Panel
      title={words('limit.title')}
      summary={words('limit.about', { count: unfinished.length })}
      startOn={startOn}
    >
      {listOf(unfinished.reverse())}
    </Panel>
  );
}
