// The question before the first help that would make a win assisted.
import type { ReactNode } from 'react';
import { panelText } from '../../messages/panels';
import { useWords } from '../../messages/use-words';
import type { OpenPanel } from '../../panels';
import { useSpiderContext } from '../context';
import { Confirm } from '../panels/Confirm';
import { askSolver } from './help';

export function ConfirmSolver(): ReactNode {
  const { spider } = useSpiderContext();
  const words = useWords(panelText);
  return (
    <Confirm
      question={words('solver.question')}
      cost={words('solver.cost')}
      yes={words('solver.yes')}
      no={words('challenge.watch.no')}
      onYes={() => askSolver(spider, 'canWin')}
    />
  );
}

export function ConfirmWatch({ then }: { then: OpenPanel }): ReactNode {
  const { panels, setPanels } = useSpiderContext().spider;
  const words = useWords(panelText);
  return (
    <Confirm
      question={words('challenge.watch.question')}
      cost={words('challenge.watch.cost')}
      yes={words('challenge.watch.yes')}
      no={words('challenge.watch.no')}
      onYes={() => setPanels([...panels.slice(0, -1), then])}
    />
  );
}
