// The entry of the panels' chunk: it draws the panel on top of the hook's stack.
import { useLayoutEffect, type ReactNode } from 'react';
import type { OpenPanel } from '../../panels';
import { ConfirmSolver, ConfirmWatch } from '../coach/ConfirmHelp';
import { PuzzlePage } from '../coach/PuzzlePage';
import { ReviewPage } from '../coach/ReviewPage';
import { CoachGame } from '../coach/Yardstick';
import { useSpiderContext } from '../context';
import { DailyPage } from '../daily/DailyPage';
import { Difficulty } from '../games/Difficulty';
import { ConfirmRemove, GameLimit, MyGamesPage } from '../games/MyGamesPage';
import { OpenGamePage } from '../games/OpenGamePage';
import { RecordsPage } from '../games/RecordsPage';
import { Win } from '../games/Win';
import { GuidePage } from '../menu/GuidePage';
import { Menu } from '../menu/Menu';
import { useIsOffered } from '../menu/PanelLink';
import { goBack } from '../navigation';
import { BackupPage } from '../settings/BackupPage';
import { ConfirmClear, SettingsPage } from '../settings/SettingsPage';
import { BrokenLink, Challenge, TheirGame } from '../share/Challenge';
import { SharePage } from '../share/SharePage';
import { ConfirmLeaving } from './Confirm';
import { Modal } from './Modal';

const PLAIN_PANELS = {
  menu: Menu,
  help: GuidePage,
  settings: SettingsPage,
  backup: BackupPage,
  'confirm-clear': ConfirmClear,
  difficulty: Difficulty,
  games: MyGamesPage,
  'game-limit': GameLimit,
  records: RecordsPage,
  'open-game': OpenGamePage,
  won: Win,
  challenge: Challenge,
  'confirm-solver': ConfirmSolver,
  'their-game': TheirGame,
};

function drawn(panel: OpenPanel): ReactNode {
  switch (panel.name) {
    case 'review':
      return <ReviewPage id={panel.id} />;
    case 'share':
      return <SharePage id={panel.id} />;
    case 'daily':
      return <DailyPage date={panel.date} />;
    case 'puzzles':
      return <PuzzlePage puzzles={panel.puzzles} first={panel.first} />;
    case 'coach-game':
      return <CoachGame save={panel.save} />;
    case 'confirm-watch':
      return <ConfirmWatch then={panel.then} />;
    case 'confirm-remove':
      return <ConfirmRemove id={panel.id} />;
    case 'confirm-new':
      return <ConfirmLeaving by="newGame" />;
    case 'confirm-restart':
      return <ConfirmLeaving by="restart" />;
    case 'broken-link':
      return <BrokenLink cause={panel.cause} />;
  }
  const Plain = PLAIN_PANELS[panel.name];
  return <Plain />;
}

export function Panels({ isPaused }: { isPaused: boolean }): ReactNode {
  const { spider } = useSpiderContext();
  const panel = spider.panels.at(-1)!;
  // A host can take a feature away while the player has its panel open.
  const isWithdrawn = !useIsOffered()(panel.name) && spider.panels.length > 1;
  useLayoutEffect(() => void (isWithdrawn && goBack(spider)), [isWithdrawn, spider]);
  return (
    <Modal panel={panel} isPaused={isPaused}>
      {drawn(panel)}
    </Modal>
  );
}
