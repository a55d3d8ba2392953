import { SpiderSolitaire } from '@spider-solitaire/react';
import { newGame, view } from '@spider-solitaire/react/core';
import '@spider-solitaire/react/styles.css';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';

const game = newGame({ suits: 1, deal: 7 });

test('Deal reaches onChange', async () => {
  const onChange = jest.fn();
  render(<SpiderSolitaire defaultGame={game} onChange={onChange} />);

  fireEvent.click(await screen.findByRole('button', { name: 'Deal' }));

  expect(view(onChange.mock.lastCall[0]).dealsLeft).toBe(4);
});

test('a hint can be played', async () => {
  const spider = createRef();
  await act(async () => render(<SpiderSolitaire ref={spider} defaultGame={game} />));

  const { action } = await act(() => spider.current.hint());
  await act(async () => spider.current.dispatch(action));

  expect(view(spider.current.getGame()).moves).toBe(1);
}, 30_000);
