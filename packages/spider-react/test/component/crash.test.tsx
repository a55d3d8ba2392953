import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { captureErrors, mount } from './mounted';

test('a fault in drawing stays inside the box, and "Try again" brings the game back', async () => {
  captureErrors();
  let hasInk = true;
  const renderFace = (face) => {
    if (!hasInk) throw new Error('No ink');
    return face;
  };
  const game = await mount({ renderFace });
  hasInk = false;
  fireEvent.click(screen.getByRole('button', { name: 'Deal' }));
  expect(screen.getByRole('alert').textContent).toContain('Your game is safe');

  hasInk = true;
  fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
  expect(game.moves()).toBe('1');
  expect(game.root().querySelectorAll('[data-card]')).toHaveLength(104);
});
