// The menu: one page, of at most eleven entries.
import { status } from '@spider-solitaire/core';
import type { ReactNode } from 'react';
import { Icon } from '../../board/Icon';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { askCanWin } from '../coach/help';
import { reviewTitle, viewsOf } from '../coach/ReviewPage';
import { useSpiderContext } from '../context';
import { dayName } from '../daily/calendar-words';
import { useToday } from '../daily/use-daily';
import { gameName } from '../games/game-name';
import { askForNewGame, askToRestart, openOnTop } from '../navigation';
import { Button } from '../panels/controls';
import { Feedback, type Report } from '../panels/Feedback';
import { ICONS } from '../panels/icons';
import { Panel } from '../panels/Modal';
import { sharesOf } from '../share/shares';
import { PanelLink } from './PanelLink';

/** The notice on the table can be closed, so the menu says it too, for as long as it is true. */
const UNSAVED: Report = { text: panelText('menu.unsaved'), isFault: true };

/** At the top of the menu, as far as it gets from the Undo button. */
function GameActions(): ReactNode {
  const { spider, game } = useSpiderContext();
  const { features } = spider;
  const language = useLanguage();
  const words = useWords(panelText);
  const tableWords = useWords(tableText);
  const isUnsaved = spider.saveStatus === 'failed';
  const views = viewsOf(spider, spider.summary!, game);
  const canAsk = features.solver && status(game) !== 'won';

  return (
    <div className="spider-group">
      {isUnsaved && <Feedback report={UNSAVED} />}
      {features.otherGames && (
        <Button action="new" icon="new" isMain onPress={() => askForNewGame(spider)}>
          {tableWords('newGame')}
        </Button>
      )}
      <div className="spider-tiles">
        <Button action="restart" look="tile" icon="restart" onPress={() => askToRestart(spider)}>
          {tableWords('restart')}
        </Button>
        {views.length > 0 && (
          <Button
            action="review"
            look="tile"
            icon="review"
            onPress={() => openOnTop(spider, { name: 'review' })}
          >
            {reviewTitle(views)(language)}
          </Button>
        )}
        {canAsk && (
          <Button action="can-win" look="tile" icon="can-win" onPress={() => askCanWin(spider)}>
            {words('menu.canWin')}
          </Button>
        )}
      </div>
    </div>
  );
}

function Links(): ReactNode {
  const { spider, host } = useSpiderContext();
  const { library, features } = spider;
  const summary = spider.summary!;
  const language = useLanguage();
  const words = useWords(panelText);
  const today = useToday();
  const count = library.games().filter(({ outcome }) => outcome === 'unfinished').length;
  const hasShare = summary.challenge || sharesOf(summary, host, features).length > 0;

  return (
    <div className="spider-list">
      <PanelLink to={{ name: 'daily' }} action="daily" note={dayName(today)(language)}>
        {words('daily.title')}
      </PanelLink>
      <PanelLink
        to={{ name: 'games' }}
        action="my-games"
        note={count > 0 && words('games.count', { count })}
      >
        {words('menu.gamesAndRecords')}
      </PanelLink>
      {!features.otherGames && (
        <PanelLink to={{ name: 'records' }} action="records">
          {words('menu.records')}
        </PanelLink>
      )}
      <PanelLink to={{ name: 'open-game' }} action="open-game">
        {words('open.title')}
      </PanelLink>
      {hasShare && (
        <PanelLink
          to={{ name: 'share' }}
          action="share"
          note={!!summary.challenge && words('challenge.menu')}
        >
          {words('share.button')}
        </PanelLink>
      )}
      <PanelLink to={{ name: 'settings' }} action="settings">
        {words('menu.settings')}
      </PanelLink>
      <PanelLink to={{ name: 'help' }} action="how-to-play">
        {words('menu.how-to-play')}
      </PanelLink>
    </div>
  );
}

export function Menu(): ReactNode {
  const { spider, host } = useSpiderContext();
  const language = useLanguage();
  const words = useWords(panelText);
  const name = (
    <>
      {gameName(spider.summary!)(language)}{' '}
      {spider.helped && (
        <span className="spider-badge" data-helped="">
          {words('game.helped')}
        </span>
      )}
    </>
  );

  return (
    <Panel title={tableText('menu')(language)} summary={name} shape="menu-sheet">
      <GameActions />
      <Links />
      {host.homeUrl && (
        <a className="spider-button spider-home" data-action="home" href={host.homeUrl}>
          <Icon path={ICONS.home} />
          {words('menu.home')}
        </a>
      )}
    </Panel>
  );
}
