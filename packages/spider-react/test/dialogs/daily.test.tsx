import { act, waitFor } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { memoryStorage, slowly } from '../session/tabs';
import { LINE } from '../session/winning-line';
import { dialog, figure, find, isOpen, mount, opened } from './mount';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-17T12:00') });
});

function withResults(...dates: string[]) {
  const results = dates.map((date) => [date, 2, 1, 'won', 1111, 189, 754_000]);
  const storage = memoryStorage({ 'k:daily': JSON.stringify({ version: 1, results }) });
  return { storageKey: 'k', storage };
}

const focusedDate = () => (document.activeElement as HTMLElement).dataset.date;

test('the keys go through days, weeks and months, but not into next month', async () => {
  const { open, user } = await mount({ locale: 'vi' });
  await open('difficulty', 'daily');
  find('[aria-current="date"]').focus();
  for (const [keys, date] of [
    ['{ArrowLeft}{ArrowUp}', '2027-03-09'],
    ['{Home}', '2027-03-08'],
    ['{End}{ArrowRight}', '2027-03-15'],
    ['{ArrowUp>3/}', '2027-02-22'],
    ['{PageUp}{ArrowDown}{End}', '2027-01-31'],
    ['{PageDown}', '2027-02-28'],
    ['{PageDown}{PageDown}', '2027-03-17'],
    ['{ArrowDown>3/}', '2027-03-31'],
  ]) {
    await user.keyboard(keys!);
    expect(focusedDate(), keys).toBe(date);
  }
  await user.tab();
  expect(document.activeElement).toBe(find('[data-level="1"]'));
});

test('a day that has not come cannot be played', async () => {
  const { open, user, press, table } = await mount();
  const before = table();
  await open('menu', 'daily');
  await user.click(find('[data-date="2027-03-18"]'));
  await press('level');
  expect(dialog().textContent).toContain('This day has not come yet');
  expect(table()).toEqual(before);
});

test('a day tells its results, and those of a fast clock can be reached', async () => {
  const { open, press } = await mount(withResults('2027-03-15', '2027-03-16', '2099-07-04'));
  await open('menu', 'daily');
  expect([figure('streak'), figure('month')]).toEqual(['2', '2 of 31 days won']);
  expect(find('[data-date="2027-03-16"]').getAttribute('aria-label')).toBe(
    'Tuesday, March 16, 2027. 2 suits: Won',
  );
  await press('next-month');
  expect(find('[data-date="2099-07-04"]').getAttribute('aria-label')).toContain('Won');
  await press('previous-month');
  expect(find('[aria-selected="true"] button').dataset.date).toBe('2027-03-17');
});

test('the host can open the calendar, and back from it is the difficulty dialog', async () => {
  const { open, handle, press } = await mount();
  act(() => handle.current!.showDaily());
  await opened();
  await press('level', '[data-level="2"]');
  expect([isOpen(), find('[data-action="difficulty"]').textContent]).toEqual([
    false,
    'Daily 2 suits',
  ]);
  await open('difficulty', 'daily', 'back');
  expect(document.activeElement).toBe(find('[data-action="daily"]'));
});

test('a calendar that is asked for before a slow store has answered still opens', async () => {
  const { storageKey, storage } = withResults('2027-03-16');
  const { handle } = await mount({ storageKey, storage: slowly(storage, 5) });
  act(() => handle.current!.showDaily());
  await opened();
  await waitFor(() => expect(figure('streak')).toBe('1'));
});

test('a store that is down is not taken for an empty calendar', async () => {
  const props = withResults('2027-03-16');
  props.storage.refuses = (_, key) => key === 'k:daily';
  await (await mount(props)).open('menu', 'daily');
  expect(find('[role="alert"]').textContent).toContain('earlier results cannot be shown');
});

test('the Calendar button of a win opens on the day that was won', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-02T12:00') });
  const { open, press, play, user } = await mount();
  await open('menu', 'daily', 'previous-month');
  await user.click(find('[data-date="2026-12-20"]'));
  await press('level', '[data-level="1"]');
  play(...LINE);
  await opened();
  await press('daily');
  expect(find('[aria-selected="true"] [data-date]').dataset.date).toBe('2026-12-20');
});
