import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ChangeEvent,
  type ReactNode,
} from 'react';
import { panelText } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { Button, Group, Note } from '../panels/controls';
import { Feedback, type Report, type Send } from '../panels/Feedback';
import { giveFocus, reveal } from '../panels/focus';
import { Panel } from '../panels/Modal';
import {
  canShare,
  copyBackup,
  downloadBackup,
  importReport,
  readFile,
  refusal,
  shareBackup,
} from './backup-transfer';
import { offeredFor, shownLocale } from './languages';

function MakeBackup(): ReactNode {
  const { exportBackup, importBackup } = useSpiderContext().spider;
  const { locale } = useLanguage();
  const words = useWords(panelText);
  const tiles = useRef<HTMLDivElement>(null);
  const [hasShare, setHasShare] = useState(false);
  const [report, setReport] = useState<Report | null>(null);
  useLayoutEffect(() => setHasShare(canShare(tiles.current!)), []);
  // A browser shares and copies only straight after a tap, so the code for backups is loaded ahead.
  // An empty text does that and is refused, where an export would replay every game.
  useEffect(() => void importBackup(''), [importBackup]);

  async function make(send: Send): Promise<void> {
    const inside = tiles.current!;
    setReport(null);
    const text = await exportBackup({ locale }).catch(() => null);
    setReport(
      text ? await send(inside, text) : { text: panelText('backup.incomplete'), isFault: true },
    );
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
      <Feedback report={report} />
    </Group>
  );
}

function PasteField({ onRestore }: { onRestore(text: string): void }): ReactNode {
  const words = useWords(panelText);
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
  const { spider, host } = useSpiderContext();
  const language = useLanguage();
  const words = useWords(panelText);
  const picker = useRef<HTMLInputElement>(null);
  const [isPasting, setPasting] = useState(false);
  const [report, setReport] = useState<Report | null>(null);

  async function restore(text: string): Promise<void> {
    setReport(null);
    const imported = await spider.importBackup(text);
    if (!imported.ok) return setReport(refusal(imported.error.code));
    const { locale, changed } = imported.value;
    // `spider` is from before the import, so this is the device's own choice.
    const wanted = !spider.settings.keepsLanguage && locale && offeredFor(locale, host.locales);
    const isNewLanguage = !!wanted && wanted !== shownLocale(language, host.locales);
    if (isNewLanguage) host.onLocaleChange(wanted);
    setReport(importReport({ ...imported.value, changed: changed || isNewLanguage }));
  }

  function onPicked({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (!file) return;
    setReport(null);
    void readFile(file).then((read) =>
      typeof read === 'string' ? restore(read) : setReport(read),
    );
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
      <Feedback report={report} />
    </Group>
  );
}

export function BackupPage(): ReactNode {
  const words = useWords(panelText);
  return (
    <Panel title={words('menu.backup')} shape="form-sheet">
      <p dir="auto">{words('backup.about')}</p>
      <MakeBackup />
      <RestoreBackup />
      <Group title={words('backup.limits')}>
        <Note>{words('backup.limits.safari')}</Note>
      </Group>
    </Panel>
  );
}
