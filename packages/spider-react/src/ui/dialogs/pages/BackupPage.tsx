import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ChangeEvent,
  type ReactNode,
} from 'react';
import { dialogText } from '../../../messages/dialogs';
import { builtInLocale, joined } from '../../../messages/language';
import { useLanguage, useWords } from '../../../messages/use-words';
import { exportBackup, importBackup, type Exported } from '../../../session/backup';
import { useSessionState, useSpiderContext } from '../../context';
import { Button, Group, Note } from '../controls';
import { Feedback, type Outcome } from '../Feedback';
import { giveFocus, reveal } from '../focus';
import { Panel } from '../Modal';
import {
  canShare,
  copyBackup,
  downloadBackup,
  importReport,
  readFile,
  refusal,
  shareBackup,
  type Send,
} from './backup-transfer';
import type { PageProps } from './page';

/** It is made ahead, since a browser shares and copies only straight after a tap. */
function useBackup(): () => Promise<Exported> {
  const { session } = useSpiderContext();
  const { locale } = useLanguage();
  const listVersion = useSessionState((state) => state.listVersion);
  const settings = useSessionState((state) => state.settings);
  const backup = useRef<Promise<Exported>>(undefined);
  useEffect(() => {
    backup.current = exportBackup(session, locale);
  }, [session, locale, listVersion, settings]);

  return async () => {
    const made = await backup.current;
    return made?.isComplete ? made : exportBackup(session, locale);
  };
}

function MakeBackup(): ReactNode {
  const backup = useBackup();
  const words = useWords(dialogText);
  const tiles = useRef<HTMLDivElement>(null);
  const [hasShare, setHasShare] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useLayoutEffect(() => setHasShare(canShare(tiles.current!)), []);

  async function make(send: Send): Promise<void> {
    const inside = tiles.current!;
    setOutcome(null);
    const { text, isComplete } = await backup();
    const sent = await send(inside, text);
    if (!sent || isComplete) return setOutcome(sent);
    setOutcome({
      ...sent,
      text: joined([dialogText('backup.incomplete'), sent.text]),
      isFault: true,
    });
  }

  const tile = (action: string, icon: 'export' | 'share' | 'copy', send: Send): ReactNode => (
    <Button action={action} look="tile" icon={icon} onPress={() => void make(send)}>
      {words(`backup.${icon}`)}
    </Button>
  );
  return (
    <Group title={words('backup.save')}>
      <div ref={tiles} className="spider-tiles">
        {tile('export', 'export', downloadBackup)}
        {hasShare && tile('share-backup', 'share', shareBackup)}
        {tile('copy-backup', 'copy', copyBackup)}
      </div>
      <Feedback outcome={outcome} />
    </Group>
  );
}

function PasteField({ onRestore }: { onRestore(text: string): void }): ReactNode {
  const words = useWords(dialogText);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    giveFocus(field.current);
    reveal(field.current!);
  }, []);
  return (
    <>
      <textarea
        ref={field}
        className="spider-input"
        rows={2}
        aria-label={words('backup.paste.label')}
        placeholder={words('backup.paste.label')}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
      />
      <Button action="restore" isMain onPress={() => onRestore(field.current!.value)}>
        {words('backup.paste.restore')}
      </Button>
    </>
  );
}

function RestoreBackup(): ReactNode {
  const { session, commands, host } = useSpiderContext();
  const language = useLanguage();
  const words = useWords(dialogText);
  const picker = useRef<HTMLInputElement>(null);
  const [isPasting, setPasting] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  function report(result: Outcome): void {
    // The menu may have closed by now: a restored game can take an untouched one's place.
    if (picker.current) setOutcome(result);
    else commands.tell(result.text);
  }

  async function restore(text: string): Promise<void> {
    setOutcome(null);
    const imported = await importBackup(session, text);
    if (!imported.ok) return report(refusal(imported.error.code));
    const { locale, changed } = imported.value;
    const isNewLanguage = host.onLocaleChange && locale && locale !== language.locale;
    if (isNewLanguage) host.onLocaleChange?.(builtInLocale(locale));
    report(importReport({ ...imported.value, changed: changed || Boolean(isNewLanguage) }));
  }

  function onPicked({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (!file) return;
    setOutcome(null);
    void readFile(file).then((read) => (typeof read === 'string' ? restore(read) : report(read)));
    // Otherwise picking the same file again would raise no event.
    target.value = '';
  }

  return (
    <Group title={words('backup.restore')} note={words('backup.note')}>
      <div className="spider-tiles">
        <Button action="import" look="tile" icon="import" onPress={() => picker.current!.click()}>
          {words('backup.import')}
        </Button>
        <Button action="paste-backup" look="tile" icon="paste" onPress={() => setPasting(true)}>
          {words('backup.paste')}
        </Button>
      </div>
      {/* No `accept`: a backup that went through a chat app or an editor may have any name. */}
      <input ref={picker} type="file" form="" hidden onChange={onPicked} />
      {isPasting && <PasteField onRestore={(text) => void restore(text)} />}
      <Feedback outcome={outcome} />
    </Group>
  );
}

export function BackupPage({ onBack }: PageProps): ReactNode {
  const words = useWords(dialogText);
  return (
    <Panel title={words('menu.backup')} shape="form-sheet" onBack={onBack}>
      <p dir="auto">{words('backup.about')}</p>
      <MakeBackup />
      <RestoreBackup />
      <Group title={words('backup.limits')}>
        <Note>{words('backup.limits.safari')}</Note>
        <Note>{words('backup.limits.crash')}</Note>
      </Group>
    </Panel>
  );
}
