import { cleanup, screen } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { readFile } from '../../src/ui/settings/backup-transfer';
import { DEAL, memoryStorage, openTab } from '../session/tabs';
import { frozen } from '../storage/frozen';
import { dialog, find, mount } from './mount';

afterEach(() => {
  delete navigator['share'];
  delete navigator['canShare'];
});

const alert = async () => (await screen.findByRole('alert')).textContent;

async function refusalOf(file: File) {
  const { text } = (await readFile(file)) as never as { text };
  return text({ locale: 'en', overrides: {} });
}

test('a file that is too large is refused unread', async () => {
  const read = vi.spyOn(FileReader.prototype, 'readAsText');
  expect(await refusalOf({ size: 50_000_001 } as File)).toBe(
    'This is over 50 MB, too large for a backup. Nothing was changed.',
  );
  expect(read).not.toHaveBeenCalled();
});

test('a file that cannot be read says so', async () => {
  vi.spyOn(FileReader.prototype, 'readAsText').mockImplementation(function (this: FileReader) {
    this.onerror!(new ProgressEvent('error') as never);
  });
  expect(await refusalOf(new File(['{}'], 'gone'))).toContain('could not be opened');
});

test('a restore that full storage cannot keep is not called a success', async () => {
  const tab = await openTab(memoryStorage());
  tab.play(DEAL);
  const text = await tab.exportBackup();
  const storage = memoryStorage();
  const { open, paste, press } = await mount({ storageKey: 'k', storage });
  await open('menu', 'settings', 'backup', 'paste-backup');
  storage.refuses = (call) => call === 'set';
  await paste(text);
  await press('restore');
  expect(await alert()).toContain('could not be saved');
  expect(dialog().textContent).not.toContain('is restored');
});

test('Share shows only where files can be shared, and claims only what happened', async () => {
  await (await mount()).open('menu', 'settings', 'backup');
  expect(find('[data-action="share-backup"]')).toBeNull();
  cleanup();

  const share = vi.fn();
  Object.assign(navigator, { share, canShare: () => true });
  const { open, press } = await mount();
  await open('menu', 'settings', 'backup', 'share-backup');
  await screen.findByText(/handed to the app/);
  const [file] = share.mock.calls[0][0].files;
  expect(JSON.parse(await file.text())).toMatchObject({ format: 'spider-backup', locale: 'en' });

  share.mockRejectedValueOnce(new DOMException('', 'AbortError'));
  await press('share-backup');
  expect(find('.spider-feedback').textContent).toContain('The backup was not sent.');
  expect(find('[role="alert"]')).toBeNull();
  share.mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
  await press('share-backup');
  expect(await alert()).toContain('use “Copy”.');
});

describe('a backup’s language', () => {
  async function restoreEnglish(props: object, choosesFirst = false) {
    const onLocaleChange = vi.fn();
    const { open, paste, press, user } = await mount({ locale: 'vi', onLocaleChange, ...props });
    await open('menu', 'settings');
    if (choosesFirst) await user.click(screen.getByLabelText('English'));
    for (const action of ['backup', 'paste-backup']) await press(action);
    onLocaleChange.mockClear();
    await paste(frozen('backup-v2-practice.json'));
    await press('restore');
    await screen.findByText(/Đã khôi phục/);
    return onLocaleChange.mock.calls;
  }

  test('comes with it to a device that has chosen none, and the panel stays open', async () => {
    expect(await restoreEnglish({})).toEqual([['en']]);
  });

  test('yields to a choice made in Settings', async () => {
    expect(await restoreEnglish({}, true)).toEqual([]);
  });

  test('and to one that the host knows of', async () => {
    expect(await restoreEnglish({ defaultSettings: { keepsLanguage: true } })).toEqual([]);
  });
});

test('Settings erases everything, but only after a question', async () => {
  const storage = memoryStorage();
  const { open, press, play, table } = await mount({ storageKey: 'k', storage });
  play(DEAL);
  await open('menu', 'settings', 'clear', 'cancel');
  expect([table().moves, document.activeElement]).toEqual([1, find('[data-action="clear"]')]);
  storage.refuses = () => true;
  for (const action of ['clear', 'confirm']) await press(action);
  expect(await alert()).toContain('not everything was erased');
  storage.refuses = () => false;
  await press('confirm');
  await screen.findByText('All saved data has been erased.');
  expect([table().moves, storage.items, dialog()]).toEqual([0, {}, null]);
});
