import { act, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { DEAL } from '../session/tabs';
import { dialog, mount } from './mount';

/** The languages that Settings offers, with a star on the chosen one. */
async function languages(props: object) {
  const { open } = await mount(props);
  await open('menu', 'settings');
  return [...dialog().querySelectorAll('[data-choice="language"] label')].map(
    (label) => label.textContent + (label.querySelector('input')!.checked ? '*' : ''),
  );
}

const messages = { deal: 'Repartir' };

test.each([
  [{ locale: 'vi-VN' }, ['Tiếng Việt*', 'English']],
  [{ locale: 'es', messages }, ['Tiếng Việt', 'English', 'Español*']],
  [{ locale: 'es' }, ['Tiếng Việt', 'English*']],
  [{ locale: 'es-MX', locales: ['en', 'es'], messages }, ['English', 'Español*']],
  [{ locale: 'en', locales: ['en'] }, []],
  [{ locale: 'es', locales: ['en', 'es'], messages, onLocaleChange: undefined }, []],
])('with %j, Settings offers %j', async (props, offered) => {
  expect(await languages({ onLocaleChange: vi.fn(), ...props })).toEqual(offered);
});

test('a backup brings its language only where the site offers it', async () => {
  const onLocaleChange = vi.fn();
  const props = { locale: 'en', locales: ['en', 'es'], onLocaleChange };
  const { open, paste, press, handle } = await mount(props);
  await open('menu', 'settings', 'backup', 'paste-backup');
  for (const locale of ['vi', 'es-MX']) {
    await paste(await handle.current!.exportBackup({ locale }));
    await press('restore');
    await screen.findByText(locale === 'vi' ? /here already/ : /is restored/);
  }
  expect(onLocaleChange.mock.calls).toEqual([['es']]);
});

test('a day has one date, where the language prefers another calendar', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 2, 5, 12) });
  const { open, play, handle } = await mount({ locale: 'en-u-ca-persian' });
  play(DEAL);
  act(() => handle.current!.newGame());
  await open('menu', 'my-games');
  expect(dialog().textContent).toContain('Mar 5');
});
