import { useState, type ComponentType, type ReactNode } from 'react';
import type { Game } from '#core/rules/game';
import { useKept, useSurroundings, useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import { tableText } from '../../messages/table';
import { GuidePage } from '../guide/GuidePage';
import { BackupPage } from '../pages/BackupPage';
import { NumberPage } from '../pages/NumberPage';
import type { PageName, PageProps } from '../pages/page';
import { PositionPage } from '../pages/PositionPage';
import { RecordsPage } from '../pages/RecordsPage';
import { SettingsPage } from '../pages/SettingsPage';
import { Button } from '../parts/Button';
import { gameName } from '../parts/game-name';
import { Panel } from '../shell/Panel';
import { CopyLink } from './CopyLink';
import { DailyDeals } from './DailyDeals';
import { GameActions } from './GameActions';
import { OtherLanguage } from './OtherLanguage';
import { SolverActions } from './SolverActions';

const PAGES: Record<PageName, ComponentType<PageProps>> = {
  'by-number': NumberPage,
  position: PositionPage,
  records: RecordsPage,
  settings: SettingsPage,
  'how-to-play': GuidePage,
  backup: BackupPage,
};

export function Menu({ game }: { game: Game }): ReactNode {
  const { language } = useSurroundings();
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const helped = useKept((kept) => kept.helped);
  const [{ page, cameFrom }, go] = useState<{ page?: PageName; cameFrom?: PageName }>({});

  if (page) {
    const Page = PAGES[page];
    return <Page game={game} onBack={() => go({ cameFrom: page })} />;
  }

  const linkTo = (name: PageName): ReactNode => (
    <Button action={name} look="row" icon={name} onPress={() => go({ page: name })}>
      {words(`menu.${name}`)}
    </Button>
  );
  const summary = (
    <>
      {gameName(game)(language)}{' '}
      {helped && (
        <span className="spider-badge" data-helped="">
          {words('game.helped')}
        </span>
      )}
    </>
  );

  return (
    <Panel
      title={tableWords('menu')}
      summary={summary}
      shape="menu-sheet"
      tool={<OtherLanguage />}
      startOn={cameFrom && `[data-action="${cameFrom}"]`}
    >
      <div className="spider-stack">
        <GameActions game={game} />
        <SolverActions />
      </div>
      <div className="spider-group">
        <DailyDeals />
        <div className="spider-rows">
          {linkTo('by-number')}
          {linkTo('position')}
          <CopyLink game={game} />
        </div>
        <div className="spider-rows">
          {linkTo('records')}
          {linkTo('settings')}
          {linkTo('how-to-play')}
          {linkTo('backup')}
        </div>
      </div>
    </Panel>
  );
}
