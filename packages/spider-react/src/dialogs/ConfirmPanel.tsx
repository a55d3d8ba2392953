import type { ReactNode } from 'react';
import { useSurroundings, useWords } from '../component/context';
import { dialogText } from '../messages/dialogs';
import { tableText } from '../messages/table';
import { Button } from './parts/Button';
import { Panel } from './shell/Panel';

interface ConfirmProps {
  about: 'newGame' | 'restart';
  onConfirm(): void;
}

export function ConfirmPanel({ about, onConfirm }: ConfirmProps): ReactNode {
  const { controller } = useSurroundings();
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const close = (): void => controller.openDialog(null);

  function confirm(): void {
    onConfirm();
    close();
  }

  return (
    <Panel
      title={words(`confirm.${about}`)}
      summary={words(`confirm.${about}.cost`)}
      shape="card"
      startOn='[data-action="cancel"]'
    >
      <div className="spider-buttons">
        <Button action="cancel" onPress={close}>
          {words('confirm.cancel')}
        </Button>
        <Button action="confirm" isMain onPress={confirm}>
          {tableWords(about)}
        </Button>
      </div>
    </Panel>
  );
}
