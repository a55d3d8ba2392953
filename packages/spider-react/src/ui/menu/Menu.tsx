// The menu's first level.
import { status, whyNot } from '@spider-solitaire/core';
import type { ReactNode } from 'react';
import { Icon } from '../../board/Icon';
import { builtInLocale } from '../../messages/language';
import { LANGUAGE_NAMES, panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { askCanWin } from '../coach/help';
import { useSpiderContext } from '../context';
import { dayName } from '../daily/calendar-words';
import { useToday } from '../daily/use-daily';
import { gameName } from '../games/game-name';
import { askForNewGame, askToRestart, closePanels } from '../navigation';
import { Button } from '../panels/controls';
import { Feedback, type Report } from '../panels/Feedback';
import { ICONS } from '../panels/icons';
import { Panel } from '../panels/Modal';
import { useChooseLanguage } from '../settings/SettingsPage';
import { ChallengeLink } from '../share/Challenge';
import { PanelLink } from './PanelLink';

/** The notice on the table can be closed, so the menu says it too, for as long as it is true. */
const UNSAVED: Report = { text: panelText('menu.unsaved'), isFault: true };
const REDO = { type: 'redo' } as const;

/** At the top of the menu, as far as it gets from the Undo button. */
function GameActions(): ReactNode {
  const { spider, game } = useSpiderContext();
  const { features } = spider;
  const words = useWords(panelText);
  const tableWords = useWords(tableText);
  const isUnsaved = spider.saveStatus === 'failed';
  const canAsk = features.solver && status(game) !== 'won';

  function redo(): void {
    closePanels(spider);
    spider.dispatch(REDO);
  }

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
        {features.undo && (
          <Button
            action="redo"
            look="tile"
            icon="redo"
            isIdle={whyNot(game, REDO) !== null}
            onPress={redo}
          >
            {tableWords('menu.redo')}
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

/** The other language is named in itself, so that it can be found without reading this one. */
function Foot(): ReactNode {
  const { homeUrl } = useSpiderContext().host;
  const chooseLanguage = useChooseLanguage();
  const words = useWords(panelText);
  const other = builtInLocale(useLanguage().locale) === 'vi' ? 'en' : 'vi';
  if (!homeUrl && !chooseLanguage) return null;
  return (
    <div className="spider-menu-foot">
      {homeUrl && (
        <a className="spider-button" data-action="home" href={homeUrl}>
          <Icon path={ICONS.home} />
          {words('menu.home')}
        </a>
      )}
      {chooseLanguage && (
        <Button action="language" icon="language" onPress={() => chooseLanguage(other)}>
          <span lang={other}>{LANGUAGE_NAMES[other]}</span>
        </Button>
      )}
    </div>
  );
}

export function Menu(): ReactNode {
  const { summary, helped, library } = useSpiderContext().spider;
  const language = useLanguage();
  const words = useWords(panelText);
  const today = useToday();
  const count = library.games().filter(({ outcome }) => outcome === 'unfinished').length;
  const name = (
    <>
      {gameName(summary!)(language)}{' '}
      {helped && (
        <span className="spider-badge" data-helped="">
          {words('game.helped')}
        </span>
      )}
    </>
  );

  return (
    <Panel title={tableText('menu')(language)} summary={name} shape="menu-sheet">
      <GameActions />
      <div className="spider-list">
        <ChallengeLink />
        <PanelLink to={{ name: 'daily' }} action="daily" note={dayName(today)(language)}>
          {words('daily.title')}
        </PanelLink>
        <PanelLink
          to={{ name: 'games' }}
          action="my-games"
          note={count > 0 && words('games.count', { count })}
        >
          {words('menu.my-games')}
        </PanelLink>
        <PanelLink to={{ name: 'records' }} action="records">
          {words('menu.records')}
        </PanelLink>
        <PanelLink to={{ name: 'settings' }} action="settings">
          {words('menu.settings')}
        </PanelLink>
        <PanelLink to={{ name: 'help' }} action="how-to-play">
          {words('menu.how-to-play')}
        </PanelLink>
        <PanelLink to={{ name: 'more' }} action="more">
          {words('menu.more')}
        </PanelLink>
      </div>
      <Foot />
    </Panel>
  );
}
