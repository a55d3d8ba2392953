import { useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { useSurroundings, useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import { Button } from '../parts/Button';
import { Feedback, type Outcome } from '../parts/Feedback';
import { Panel } from '../shell/Panel';
import { downloadBackup, uploadBackup } from './backup-transfer';
import type { PageProps } from './page';

export function BackupPage({ onBack }: PageProps): ReactNode {
  const { keeper, ui } = useSurroundings().controller;
  const words = useWords(dialogText);
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  function report(result: Outcome): void {
    // An imported game takes the place of an untouched one on the table, which closes the menu.
    if (ui.getState().dialog) setOutcome(result);
    else ui.set({ notice: { text: result.text, stays: true } });
  }

  function onPicked({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (!file) return;
    setOutcome(null);
    void uploadBackup(keeper, file).then(report);
    // Otherwise picking the same file again would raise no event.
    target.value = '';
  }

  return (
    <Panel title={words('menu.backup')} onBack={onBack}>
      <p dir="auto">{words('backup.about')}</p>
      <div className="spider-group">
        <div className="spider-buttons">
          <Button
            action="export"
            look="tile"
            icon="export"
            onPress={() => setOutcome(downloadBackup(keeper))}
          >
            {words('backup.export')}
          </Button>
          <Button action="import" look="tile" icon="import" onPress={() => picker.current!.click()}>
            {words('backup.import')}
          </Button>
        </div>
        {/* No `accept`: a backup that went through a chat app or an editor may have any name. */}
        <input ref={picker} type="file" form="" hidden onChange={onPicked} />
        <Feedback outcome={outcome} />
        <p className="spider-aside" dir="auto">
          {words('backup.note')}
        </p>
      </div>
    </Panel>
  );
}
