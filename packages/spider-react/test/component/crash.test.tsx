import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { drawFace } from '../../src/art/draw-face';
import { captureErrors, mount } from './mounted';

vi.mock('../../src/art/draw-face', { spy: true });

test('a fault in drawing stays inside the box, and "Try again" brings the game back', () => {
  captureErrors();
  const game = mount();
  vi.mocked(drawFace).mockImplementationOnce(() => {
    throw new Error('No ink');
  });
  fireEvent.click(screen.getByRole('button', { name: 'Deal' }));
  expect(screen.getByRole('alert').textContent).toContain('Your game is safe');

  fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
  expect(game.moves()).toBe('1');
  expect(game.root().querySelectorAll('[data-card]')).toHaveLength(104);
});
