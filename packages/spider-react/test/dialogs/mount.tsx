import { view, type Action } from '@spider-solitaire/core';
import { act, cleanup, render, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef, StrictMode } from 'react';
import { afterEach, expect, vi } from 'vitest';
import { SpiderSolitaire, type SpiderSolitaireHandle, type SpiderSolitaireProps } from '../../src';
import { settle } from '../session/tabs';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

export const dialog = () => find('[role="dialog"]');
export const isOpen = () => document.querySelector('[role="dialog"]') !== null;
export const find = (selector: string) => document.querySelector<HTMLElement>(selector)!;
export const figure = (name: string) => find(`[data-figure="${name}"]`).textContent;
export const actions = () =>
  [...dialog().querySelectorAll<HTMLElement>('[data-action]')].map(({ dataset }) => dataset.action);
export const opened = () => waitFor(() => expect(isOpen()).toBe(true), { timeout: 30_000 });

/** A game that stores nothing, after a text field of the host's. */
export async function mount(props: SpiderSolitaireProps = {}) {
  const handle = createRef<SpiderSolitaireHandle>();
  const user = userEvent.setup({ pointerEventsCheck: 0 });
  const page = (props: SpiderSolitaireProps) => (
    <StrictMode>
      <input id="host" />
      <SpiderSolitaire ref={handle} storageKey={null} locale="en" {...props} />
    </StrictMode>
  );
  await settle();
  const { rerender } = render(page(props));
  await act(settle);
  function press(action: string, more = '') {
    const button = find(`[role="dialog"] [data-action="${action}"]${more}`);
    // Given nothing, `click` does nothing and says nothing.
    expect(button, action).not.toBeNull();
    return user.click(button);
  }

  return {
    user,
    press,
    handle,
    rerender: (changed: SpiderSolitaireProps) => rerender(page(changed)),
    game: () => handle.current!.getGame()!,
    table: () => view(handle.current!.getGame()!),
    play: (...actions: Action[]) =>
      act(() => actions.forEach((one) => handle.current!.dispatch(one))),
    /** Presses a button on the table, and then these in the dialog that it opens. */
    async open(opener: string, ...actions: string[]) {
      await user.click(find(`[data-action="${opener}"]`));
      await opened();
      for (const action of actions) await press(action);
    },
    async paste(text: string) {
      await user.clear(find('.spider-input'));
      if (text) await user.paste(text);
    },
  };
}
