import type { ReactNode } from 'react';
import type { Game } from '#core/rules/game';
import { whyNot } from '#core/rules/refusal';
import { useSurroundings, useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import { tableText } from '../../messages/table';
import { Button } from '../parts/Button';

const REDO = { type: 'redo' } as const;

/** At the top of the menu, as far as it gets from the Undo button. */
export function GameActions({ game }: { game: Game }): ReactNode {
  const { controller } = useSurroundings();
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);

  function redo(): void {
    controller.openDialog(null);
    controller.act(REDO);
  }

  return (
    <div className="spider-tiles">
      <Button action="new" look="tile" icon="new" isMain onPress={() => controller.newGame()}>
        {tableWords('newGame')}
      </Button>
      <Button action="restart" look="tile" icon="restart" onPress={controller.restart}>
        {tableWords('restart')}
      </Button>
      <Button
        action="redo"
        look="tile"
        icon="redo"
        isIdle={whyNot(game, REDO) !== null}
        onPress={redo}
      >
        {words('menu.redo')}
      </Button>
    </div>
  );
}
