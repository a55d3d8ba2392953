import { expect, fireEvent, waitFor } from 'storybook/test';

/** Whatever returns a promise waits for the page. Columns count from 1, as in position text. */
interface Player {
  all(selector: string): HTMLElement[];
  find(selector: string): Promise<HTMLElement>;
  root(): Promise<HTMLElement>;
  cards(column: number): HTMLElement[];
  click(selector: string): Promise<unknown>;
  press(action: string): Promise<unknown>;
  tap(column: number, face: string): Promise<unknown>;
  /** Opens the menu and presses these buttons in it, one after another. */
  choose(...actions: string[]): Promise<void>;
  /** `?` stands for a card that is face down. */
  expectColumn(column: number, faces: string): Promise<void>;
  expectCount(selector: string, count: number): Promise<void>;
  expectText(selector: string, text: string | RegExp): Promise<void>;
  /** Every card lies inside the game's box. */
  expectAllInSight(): Promise<void>;
}

/** Plays and reads a game through its data attributes, so in any language. */
export function playerAt(canvas: Element): Player {
  const all = (selector: string) => [...canvas.querySelectorAll<HTMLElement>(selector)];
  const find = (selector: string) =>
    waitFor(() => {
      const found = canvas.querySelector<HTMLElement>(selector);
      if (!found) throw new Error(`Nothing matches ${selector}`);
      return found;
    });
  const cards = (column: number) =>
    all(`[data-pile="${column - 1}"]`).sort(
      (a, b) => Number(a.dataset.index) - Number(b.dataset.index),
    );
  const click = async (selector: string) => fireEvent.click(await find(selector));
  async function press(action: string): Promise<unknown> {
    // The toolbar is there before the store has been read.
    await find('[data-card]');
    return click(`[data-action="${action}"]`);
  }

  return {
    all,
    find,
    cards,
    click,
    press,
    root: () => find('[data-spider][data-status]'),
    tap: (column: number, face: string) =>
      click(`[data-pile="${column - 1}"][data-face="${face}"]`),
    async choose(...actions: string[]) {
      await press('menu');
      for (const action of actions) await click(`[role="dialog"] [data-action="${action}"]`);
    },
    expectColumn: (column: number, faces: string) =>
      waitFor(() =>
        expect(
          cards(column)
            .map(({ dataset }) => dataset.face ?? '?')
            .join(' '),
        ).toBe(faces),
      ),
    expectCount: (selector: string, count: number) =>
      waitFor(() => expect(all(selector).length).toBe(count)),
    expectText: (selector: string, text: string | RegExp) =>
      waitFor(() => expect(canvas.querySelector(selector)).toHaveTextContent(text)),
    expectAllInSight: () =>
      waitFor(() => {
        const box = all('[data-spider]')[0]!.getBoundingClientRect();
        const inside = all('[data-card]').filter((card) => {
          const { left, right, top, bottom } = card.getBoundingClientRect();
          return left >= box.left && right <= box.right && top >= box.top && bottom <= box.bottom;
        });
        return expect(inside.length).toBe(104);
      }),
  };
}

export const NOTICE = '[role="status"]';
export const MOVES = '[data-stat="moves"]';
