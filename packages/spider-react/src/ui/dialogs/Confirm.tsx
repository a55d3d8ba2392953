// The questions that come before anything is given up.
import type { Suits } from '@spider-solitaire/core';
import type { ReactNode } from 'react';
import { dialogText } from '../../messages/dialogs';
import { tableText } from '../../messages/table';
import { useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { Button } from './controls';
import { Panel } from './Modal';

interface ConfirmProps {
  question: string;
  /** What saying yes will cost. */
  cost: string;
  yes: string;
  no: string;
  onYes(): void;
  onNo(): void;
}

export function Confirm({ question, cost, yes, no, onYes, onNo }: ConfirmProps): ReactNode {
  return (
    <Panel title={question} summary={cost} shape="card" startOn='[data-action="cancel"]'>
      <div className="spider-buttons">
        <Button action="cancel" onPress={onNo}>
          {no}
        </Button>
        <Button action="confirm" isMain onPress={onYes}>
          {yes}
        </Button>
      </div>
    </Panel>
  );
}

function ConfirmLeaving(props: { about: 'newGame' | 'restart'; leave(): void }): ReactNode {
  const { about, leave } = props;
  const { commands } = useSpiderContext();
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const close = (): void => commands.openDialog(null);
  return (
    <Confirm
      question={words(`confirm.${about}`)}
      cost={words(`confirm.${about}.cost`)}
      yes={tableWords(about)}
      no={words('confirm.cancel')}
      onNo={close}
      onYes={() => {
        close();
        leave();
      }}
    />
  );
}

export function ConfirmNewGame({ suits }: { suits: Suits }): ReactNode {
  const { session } = useSpiderContext();
  return <ConfirmLeaving about="newGame" leave={() => session.newGame(suits)} />;
}

export function ConfirmRestart(): ReactNode {
  const { session } = useSpiderContext();
  return <ConfirmLeaving about="restart" leave={session.restart} />;
}
