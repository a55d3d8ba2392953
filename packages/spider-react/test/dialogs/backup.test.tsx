import { cleanup, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { exportBackup } from '../../src/session/backup';
import { readFile } from '../../src/ui/dialogs/pages/backup-transfer';
import { DEAL, memoryStorage, openTab } from '../session/tabs';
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
  expect(await refusalOf({ size: 5_000_001 } as File)).toBe(
    'This is over 5 MB, too large for a backup. Nothing was changed.',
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
  const tab = openTab(memoryStorage());
  tab.play(DEAL);
  const { text } = await exportBackup(tab);
  const storage = memoryStorage();
  const { open, paste, press } = mount({ storageKey: 'k', storage });
  await open('menu', 'more', 'backup', 'paste-backup');
  storage.refuses = (call) => call === 'set';
  await paste(text);
  await press('restore');
  expect(await alert()).toContain('could not be saved');
  expect(dialog().textContent).not.toContain('is restored');
});

test('Share shows only where files can be shared, and claims only what happened', async () => {
  await mount().open('menu', 'more', 'backup');
  expect(find('[data-action="share-backup"]')).toBeNull();
  cleanup();

  const share = vi.fn();
  Object.assign(navigator, { share, canShare: () => true });
  const { open, press } = mount();
  await open('menu', 'more', 'backup', 'share-backup');
  await screen.findByText(/handed to the app/);
  const [file] = share.mock.calls[0][0].files;
  expect(JSON.parse(await file.text())).toMatchObject({ format: 'spider-backup', locale: 'en' });

  share.mockRejectedValueOnce(new DOMException('', 'AbortError'));
  await press('share-backup');
  expect(find('.spider-feedback').textContent).toBe('');
  share.mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
  await press('share-backup');
  expect(await alert()).toBe('Sharing did not work here. Use “Copy”.');
});
