import type { Game } from '@spider-solitaire/core';
import type { ReactNode } from 'react';
import { useSpiderContext, type Dialog } from '../context';
import { ConfirmNewGame, ConfirmRestart } from './Confirm';
import { Difficulty } from './Difficulty';
import { Menu } from './Menu';
import { Modal } from './Modal';
import { DailyPage } from './pages/DailyPage';
import { GameLimit } from './pages/MyGamesPage';
import { ReviewPanel } from './ReviewPanel';
import { Challenge } from './share/Challenge';
import { ReceivedLink } from './share/ReceivedLink';
import { Win } from './Win';

interface DialogsProps {
  dialog: Dialog;
  game: Game;
}

function Chosen({ dialog, game }: DialogsProps): ReactNode {
  switch (dialog.name) {
    case 'menu':
      return <Menu game={game} />;
    case 'difficulty':
      return <Difficulty game={game} />;
    case 'daily':
      return <DailyPage />;
    case 'review':
      return <ReviewPanel />;
    case 'link':
      return <ReceivedLink text={dialog.text} />;
    case 'challenge':
      return <Challenge game={game} />;
    case 'won':
      return <Win game={game} />;
    case 'confirm-new':
      return <ConfirmNewGame suits={dialog.suits} />;
    case 'confirm-restart':
      return <ConfirmRestart />;
    case 'game-limit':
      return <GameLimit />;
  }
}

/** The entry of the dialogs' chunk. The rest of the game imports nothing else from this folder. */
export function Dialogs({ dialog, game }: DialogsProps): ReactNode {
  const { commands } = useSpiderContext();
  return (
    <Modal name={dialog.name} onClose={() => commands.openDialog(null)}>
      <Chosen dialog={dialog} game={game} />
    </Modal>
  );
}
