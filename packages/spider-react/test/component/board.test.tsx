import { gameAt, newGame, reduce, type Game } from '@spider-solitaire/core';
import { fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { SpiderBoard, SpiderCard, SpiderSolitaire } from '../../src';
import { captureErrors, NEARLY_WON, WIN } from './mounted';

const DEAL = newGame({ suits: 2, deal: 5 });
const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const pictures = () => screen.getAllByRole('img').map((one) => one.getAttribute('aria-label'));
const keys = (...names: string[]) =>
  names.forEach((key) => fireEvent.keyDown(screen.getByRole('application'), { key }));
const show = (node) => render(node, { wrapper: StrictMode });

test('a read-only board reads as named pictures, with nothing to press', () => {
  show(<SpiderBoard game={NEARLY_WON} marks={[WIN]} label="The last move" />);
  expect(screen.getByRole('group', { name: 'The last move' })).toBeTruthy();
  expect(pictures()).toEqual([
    'Finished runs: 7 of 8',
    'Stock: 0 deals left',
    expect.stringMatching(/^Column 1: King of spades, Queen of spades, .*, 2 of spades$/),
    'Column 2: Ace of spades (marked)',
    ...[3, 4, 5, 6, 7, 8, 9, 10].map((column) => `Column ${column}: empty`),
    'Arrow: Ace of spades from column 2 to column 1.',
  ]);
  expect(all('button, [role="button"], [role="status"], [tabindex], [id]')).toEqual([]);
});

test('a deal marks the stock, and `messages` reword a picture', () => {
  show(<SpiderBoard game={DEAL} marks={[{ type: 'deal' }]} messages={{ done: 'Runs' }} />);
  expect(pictures().slice(0, 2)).toEqual(['Runs', 'Stock: 5 deals left (marked)']);
});

test('marks that fit another position are left out', () => {
  const marks = [
    { ...WIN, from: 5 },
    { type: 'card', column: 1, index: 9 },
  ] as const;
  show(<SpiderBoard game={NEARLY_WON} marks={marks} />);
  expect(pictures().join()).not.toMatch(/Arrow|marked/);
});

test('it reports a legal step once, and changes only when its game does', () => {
  const onAction = vi.fn();
  const { rerender } = show(<SpiderBoard game={NEARLY_WON} onAction={onAction} />);
  keys('d');
  expect(screen.getByRole('status').textContent).toBe('There are no deals left.');
  keys('2', 'Enter', '1', 'Enter');
  expect(onAction.mock.calls).toEqual([[WIN]]);
  expect(all('[data-pile="1"]')).toHaveLength(1);

  rerender(<SpiderBoard game={reduce(NEARLY_WON, WIN)} onAction={onAction} />);
  expect(all('[data-status="won"] [data-pile="done"]')).toHaveLength(104);
  expect(screen.getByRole('status').textContent).toMatch(/^Moved Ace of spades.*You won!$/);
  expect(localStorage).toHaveLength(0);
});

test('the same position made afresh leaves a lifted card lifted', () => {
  const onAction = vi.fn();
  const board = () => <SpiderBoard game={gameAt(NEARLY_WON, 0)} onAction={onAction} />;
  const { rerender } = show(board());
  keys('2', 'Enter');
  rerender(board());
  keys('1', 'Enter');
  expect(onAction.mock.calls).toEqual([[WIN]]);
});

test('Enter on a hinted card plays the hint, and not the best move', () => {
  const onAction = vi.fn();
  const hint = {
    action: { ...WIN, count: 3, from: 0, to: 7 },
    reason: 'tidies',
    steps: 1,
  } as const;
  show(<SpiderBoard game={NEARLY_WON} hint={hint} onAction={onAction} />);
  expect(all('[data-hinted]')).toHaveLength(4);
  keys('Enter');
  expect(onAction.mock.calls).toEqual([[hint.action]]);
});

test.each([
  ['game', { ok: true, value: DEAL }],
  ['marks', WIN],
  ['marks', [null]],
  ['hint', WIN],
  ['label', 7],
  ['onAction', 'play'],
])('a bad %s is named, and the page stands (%#)', (name, value) => {
  const errors = captureErrors();
  show(<SpiderBoard game={DEAL} {...{ [name]: value }} />);
  expect(errors).toHaveBeenCalledWith(expect.stringContaining(`the prop "${name}" must be`));
  expect(all('[data-column]')).toHaveLength(10);
});

const HOSTS = {
  SpiderBoard: (game: Game, renderFace) => <SpiderBoard game={game} renderFace={renderFace} />,
  SpiderSolitaire: (game: Game, renderFace) => (
    <SpiderSolitaire defaultGame={game} renderFace={renderFace} />
  ),
};

test.each(Object.entries(HOSTS))('%s asks for the faces that show, and no other', (_, host) => {
  const asked = new Set<string>();
  const { rerender } = show(host(DEAL, (face) => (asked.add(face), `<${face}>`)));
  const faces = all('[data-face]').map(({ dataset }) => dataset.face);
  expect(all('[data-face]').map((card) => card.textContent)).toEqual(faces.map((f) => `<${f}>`));
  expect(asked).toEqual(new Set(faces));

  rerender(host(DEAL, () => 'other'));
  expect(all('[data-face]').map((card) => card.textContent)).toEqual(faces.map(() => 'other'));
});

test('a face that throws stays inside the board', () => {
  captureErrors();
  show(
    HOSTS.SpiderBoard(DEAL, () => {
      throw new Error('No picture');
    }),
  );
  expect(screen.getByRole('alert').textContent).toContain('could not be drawn');
});

test('a host’s face may be made from the built-in one', () => {
  show(HOSTS.SpiderBoard(NEARLY_WON, (face) => <SpiderCard face={face} label={`Own ${face}`} />));
  expect(all('[data-pile="1"] [aria-label="Own AS"]')).toHaveLength(1);
});

test('a single card is decoration unless it has a label, and a bad face shows its back', () => {
  const errors = captureErrors();
  show(
    <>
      <SpiderCard face="TH" label="Ten of hearts" />
      <SpiderCard face="7S" />
      <SpiderCard />
      <SpiderCard face={'10H' as never} />
    </>,
  );
  expect(pictures()).toEqual(['Ten of hearts']);
  expect(all('[data-face]').map((card) => card.textContent)).toEqual(['10', '7']);
  expect(errors).toHaveBeenCalledWith(expect.stringContaining('"face" must be such as "7S"'));
});
