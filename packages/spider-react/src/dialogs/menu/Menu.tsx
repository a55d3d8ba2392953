import type { ReactNode } from 'react';
import type { Game } from '#core/rules/game';
import { useKept, useSurroundings, useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import { tableText } from '../../messages/table';
import { gameName } from '../parts/game-name';
import { Panel } from '../shell/Panel';
import { GameActions } from './GameActions';
import { SolverActions } from './SolverActions';

export function Menu({ game }: { game: Game }): ReactNode {
  const { language } = useSurroundings();
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const helped = useKept((kept) => kept.helped);
  const summary = (
    <>
      {gameName(game)(language)}{' '}
      {helped && <span className="spider-badge">{words('game.helped')}</span>}
    </>
  );
  return (
    <Panel title={tableWords('menu')} summary={summary}>
      <GameActions game={game} />
      <SolverActions />
    </Panel>
  );
}
