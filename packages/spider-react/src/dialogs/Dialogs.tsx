import type { ReactNode } from 'react';
import type { Game } from '#core/rules/game';
import { useInterface, useSurroundings } from '../component/context';
import type { Dialog } from '../control/interface-state';
import { ConfirmPanel } from './ConfirmPanel';
import { DifficultyPanel } from './DifficultyPanel';
import { Menu } from './menu/Menu';
import { Overlay } from './shell/Overlay';
import { WinPanel } from './WinPanel';

function Chosen({ dialog, game }: { dialog: Dialog; game: Game }): ReactNode {
  const { keeper } = useSurroundings().controller;
  switch (dialog.name) {
    case 'menu':
      return <Menu game={game} />;
    case 'difficulty':
      return <DifficultyPanel />;
    case 'won':
      return <WinPanel game={game} />;
    case 'confirm-new':
      return <ConfirmPanel about="newGame" onConfirm={() => keeper.newGame(dialog.suits)} />;
    case 'confirm-restart':
      return <ConfirmPanel about="restart" onConfirm={keeper.restart} />;
  }
}

/** The entry of the dialogs' chunk. The rest of the game imports nothing else from this folder. */
export function Dialogs({ dialog }: { dialog: Dialog }): ReactNode {
  const game = useInterface((ui) => ui.game);
  if (!game) return null;
  return (
    <Overlay>
      <Chosen key={dialog.name} dialog={dialog} game={game} />
    </Overlay>
  );
}
