import { formatPosition, newGame } from '@spider-solitaire/core';
import { render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { SpiderBoard } from '../../src';
import { captureErrors } from './mounted';

const pictures = () => screen.queryAllByRole('img').map((one) => one.getAttribute('aria-label'));
const COLUMNS = [
  'Column 2: 2 face down, 9 of spades, 8 of spades',
  'Column 5: 10 of hearts',
  'Column 7: empty',
];

test.each([
  '2: ?? ?? 9S 8S\n5: 10H\n7:',
  'A lesson\r\n  7:\r\n  5: th # the only heart\r\n  2: [KD ??] 9♠ 8♠',
  '۲: ？？ ?? ۹S 8S\n5: 10H\n7:',
  // As a JSX attribute gives it.
  '2: ?? ?? 9S 8S\\n5: 10H\\n7:',
  '2: ?? ?? 9S 8S 5: 10H 7:',
])('%j draws just its columns', (diagram) => {
  const { container } = render(<SpiderBoard diagram={diagram} onAction={vi.fn()} />);
  expect(pictures()).toEqual(COLUMNS);
  expect(container.querySelectorAll('[data-face], button, [tabindex]')).toHaveLength(3);
});

test('a whole position is drawn without its stock', () => {
  const { container } = render(
    <SpiderBoard diagram={formatPosition(newGame({ suits: 4, deal: 1 }))} />,
  );
  expect(container.querySelectorAll('[data-card]')).toHaveLength(54);
  expect(container.querySelectorAll('[data-face]')).toHaveLength(10);
});

test('marks count columns as in a game, and one for a column that is not drawn has no arrow', () => {
  const marks = [
    { type: 'move', from: 1, to: 4, count: 2 },
    { type: 'move', from: 4, to: 0, count: 1 },
  ] as const;
  render(<SpiderBoard diagram={'2: ?? 9S 8S\n5: TH'} marks={marks} locale="vi" />);
  expect(pictures().at(-1)).toBe('Mũi tên: 9 bích, chuỗi 2 lá từ cột 2 sang cột 5.');
});

test.each([
  ['1: 9S\n2: 9X', 'Line 2: "9X" is not a card'],
  ['1: 9S ??', 'Line 1: face-down cards go first'],
  ['1: 9S\n1: 8S', 'Line 2 repeats'],
  ['', 'No line starts with 1:'],
  [`1: ${'9S '.repeat(9000)}`, 'at most 20000 characters'],
])('bad text %#: the console names the cause', (diagram, cause) => {
  const errors = captureErrors();
  render(<SpiderBoard diagram={diagram} />);
  expect(errors.mock.calls).toEqual([[expect.stringContaining(cause)]]);
  errors.mockRestore();
  expect(pictures()).toEqual([]);
});
