// The menu's first level, and the way to its pages and back.
import { status, view, whyNot, type Game } from '@spider-solitaire/core';
import { useState, type ComponentType, type ReactNode } from 'react';
import { Icon } from '../../board/Icon';
import { dialogText, LANGUAGE_NAMES } from '../../messages/dialogs';
import { builtInLocale } from '../../messages/language';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSessionState, useSpiderContext } from '../context';
import { Button, Note } from './controls';
import { dayName } from './daily/calendar-words';
import { useToday } from './daily/use-daily';
import { Feedback, type Outcome } from './Feedback';
import { gameName, useMyGames } from './games';
import { ICONS } from './icons';
import { Panel } from './Modal';
import { BackupPage } from './pages/BackupPage';
import { DailyPage } from './pages/DailyPage';
import { GuidePage } from './pages/GuidePage';
import { MorePage } from './pages/MorePage';
import { MyGamesPage } from './pages/MyGamesPage';
import { NumberPage } from './pages/NumberPage';
import { useHasPage, type PageName, type PageProps } from './pages/page';
import { PositionPage } from './pages/PositionPage';
import { RecordsPage } from './pages/RecordsPage';
import { SettingsPage } from './pages/SettingsPage';
import { TimelinePage } from './pages/TimelinePage';
import { UnseenPage } from './pages/UnseenPage';
import { ReviewPanel } from './ReviewPanel';
import { ChallengeLink } from './share/ChallengeLink';

const PAGES: Record<PageName, ComponentType<PageProps>> = {
  daily: DailyPage,
  'my-games': MyGamesPage,
  records: RecordsPage,
  settings: SettingsPage,
  'how-to-play': GuidePage,
  more: MorePage,
  'by-number': NumberPage,
  position: PositionPage,
  backup: BackupPage,
  review: ReviewPanel,
  timeline: TimelinePage,
  unseen: UnseenPage,
};

/** The notice on the table can be closed, so the menu says it too, for as long as it is true. */
const UNSAVED: Outcome = { text: dialogText('menu.unsaved'), isFault: true };
const REDO = { type: 'redo' } as const;

/** At the top of the menu, as far as it gets from the Undo button. */
function GameActions({ game }: { game: Game }): ReactNode {
  const { commands, features } = useSpiderContext();
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const isUnsaved = useSessionState((state) => state.saveStatus === 'failed');
  const canAsk = features.solver && status(game) !== 'won';
  const closeAnd = (act: () => void) => (): void => {
    commands.openDialog(null);
    act();
  };

  return (
    <div className="spider-group">
      {isUnsaved && <Feedback outcome={UNSAVED} />}
      {features.otherGames && (
        <Button action="new" icon="new" isMain onPress={closeAnd(commands.newGame)}>
          {tableWords('newGame')}
        </Button>
      )}
      <div className="spider-tiles">
        <Button action="restart" look="tile" icon="restart" onPress={closeAnd(commands.restart)}>
          {tableWords('restart')}
        </Button>
        {features.undo && (
          <Button
            action="redo"
            look="tile"
            icon="redo"
            isIdle={whyNot(game, REDO) !== null}
            onPress={closeAnd(() => commands.play(REDO))}
          >
            {tableWords('menu.redo')}
          </Button>
        )}
        {canAsk && (
          <Button
            action="can-win"
            look="tile"
            icon="can-win"
            onPress={() => commands.ask('can-win')}
          >
            {words('menu.canWin')}
          </Button>
        )}
      </div>
      {canAsk && <Note>{words('menu.canWin.note', { question: words('menu.canWin') })}</Note>}
    </div>
  );
}

/** The other language is named in itself, so that it can be found without reading this one. */
function Foot(): ReactNode {
  const { homeUrl, onLocaleChange } = useSpiderContext().host;
  const words = useWords(dialogText);
  const other = builtInLocale(useLanguage().locale) === 'vi' ? 'en' : 'vi';
  if (!homeUrl && !onLocaleChange) return null;
  return (
    <div className="spider-menu-foot">
      {homeUrl && (
        <a className="spider-button" data-action="home" href={homeUrl}>
          <Icon path={ICONS.home} />
          {words('menu.home')}
        </a>
      )}
      {onLocaleChange && (
        <Button action="language" icon="language" onPress={() => onLocaleChange(other)}>
          <span lang={other}>{LANGUAGE_NAMES[other]}</span>
        </Button>
      )}
    </div>
  );
}

function FirstLevel({ game, startOn, onOpen }: Omit<PageProps, 'onBack'>): ReactNode {
  const language = useLanguage();
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const hasPage = useHasPage();
  const today = useToday();
  const helped = useSessionState((state) => state.helped);
  const { daily, isPractice } = useSessionState((state) => state);
  const count = useMyGames().unfinished.length;

  const linkTo = (
    name: 'my-games' | 'records' | 'settings' | 'how-to-play' | 'more',
    note?: string | false,
  ): ReactNode =>
    hasPage(name) && (
      <Button action={name} look="link" icon={name} note={note} onPress={() => onOpen(name)}>
        {words(`menu.${name}`)}
      </Button>
    );
  const summary = (
    <>
      {gameName({ ...view(game), daily, isPractice })(language)}{' '}
      {helped && (
        <span className="spider-badge" data-helped="">
          {words('game.helped')}
        </span>
      )}
    </>
  );

  return (
    <Panel title={tableWords('menu')} summary={summary} shape="menu-sheet" startOn={startOn}>
      <GameActions game={game} />
      <div className="spider-list">
        <ChallengeLink />
        {hasPage('daily') && (
          <Button
            action="daily"
            look="link"
            icon="daily"
            note={dayName(today)(language)}
            onPress={() => onOpen('daily')}
          >
            {words('daily.title')}
          </Button>
        )}
        {linkTo('my-games', count > 0 && words('games.count', { count }))}
        {linkTo('records')}
        {linkTo('settings')}
        {linkTo('how-to-play')}
        {linkTo('more')}
      </div>
      <Foot />
    </Panel>
  );
}

export function Menu({ game }: { game: Game }): ReactNode {
  const hasPage = useHasPage();
  const [{ path, cameFrom }, go] = useState<{ path: PageName[]; cameFrom?: PageName }>({
    path: [],
  });
  // A host can take a feature away while its page is open.
  const open = path.filter(hasPage);
  const name = open.at(-1);
  const Page = name ? PAGES[name] : FirstLevel;
  return (
    <Page
      game={game}
      startOn={cameFrom && `[data-action="${cameFrom}"]`}
      onOpen={(next) => go({ path: [...open, next] })}
      onBack={() => go({ path: open.slice(0, -1), cameFrom: name })}
    />
  );
}
