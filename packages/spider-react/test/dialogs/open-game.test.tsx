import { formatLink, formatPosition, newGame, reduce } from '@spider-solitaire/core';
import { expect, test } from 'vitest';
import { DEAL, nearlyWon } from '../session/tabs';
import { actions, find, isOpen, mount } from './mount';

const dealUrl = ({ suits, deal }) => `https://example.com/2027/spider/${suits}/${deal}`;

async function opened(text: string, props = {}) {
  const page = await mount({ dealUrl, ...props });
  await page.open('menu', 'open-game');
  await page.paste(text);
  await page.press('play-game');
  return page;
}

test.each([
  ['1234', 1, 1234],
  [' #1.234\n', 1, 1234],
  ['1234.', 1, 1234],
  ['１２３', 1, 123],
  ['۱۲۳', 1, 123],
  ['१२३', 1, 123],
  ['4 palos · Partida #77', 4, 77],
  ['۲ خال · بازی #۱۲۳', 2, 123],
  ['2 suits · Game #1234', 2, 1234],
  ['4 chất · Ván #77'.normalize('NFD'), 4, 77],
  ['https://example.com/2027/spider/4/123', 4, 123],
  ['Try 1 more! (https://example.com/2027/spider/2/1230).', 2, 1230],
  ['I lost at 2 suits, game #9. Try https://other.example/?suits=4&deal=123', 4, 123],
  ['Try this: https://other.example/?suits=4&deal=123.', 4, 123],
  ['https://other.example/?Suits%3D2%26Deal%3D55&fbclid=99', 2, 55],
  ['> https://other.example/#suits=4&deal=123\n> Thanks!', 4, 123],
])('%j opens the deal of %i suits numbered %i', async (text, suits, deal) => {
  const { table } = await opened(text);
  expect([table().suits, table().deal, isOpen()]).toEqual([suits, deal, false]);
});

test.each([
  ['https://example.com/news/2027#12', 'holds no game'],
  ['https://other.example/?suits=4&deal=123…', 'cut short'],
  ['https://other.example/?suits=3&deal=5', '1, 2 or 4 suits'],
  ['https://other.example/?suits=1&deal=0', 'start at 1'],
  ['Good morning. '.repeat(20), 'not a game number, a link or a position'],
  ['12 34', 'whole number'],
])('%j is refused: %s', async (text, cause) => {
  const { table } = await opened(text, { defaultGame: newGame({ suits: 1, deal: 7 }) });
  expect(find('[role="alert"]').textContent).toContain(cause);
  expect(table().deal).toBe(7);
});

test('a position opens from its text and from its link alike', async () => {
  const sent = reduce(newGame({ suits: 2, deal: 5 }), DEAL);
  const page = await opened(`Look at this\n${formatPosition(sent)}`);
  expect(formatPosition(page.game())).toBe(formatPosition(sent));
  await page.open('menu', 'open-game');
  await page.paste(`https://example.com/#${formatLink(nearlyWon())['value']}`);
  await page.user.keyboard('{Enter}');
  expect(formatPosition(page.game())).toBe(formatPosition(nearlyWon()));
});

test('Enter begins the next line of a position that is being typed', async () => {
  const { open, user } = await mount();
  await open('menu', 'open-game');
  await user.keyboard('1: AS{Enter}2: 2S');
  expect([find('textarea')['value'], find('[role="alert"]')]).toEqual(['1: AS\n2: 2S', null]);
});

test.each([
  [{}, true],
  [{ solver: false }, false],
  [{ undo: false }, false],
])(
  'with the features %j, asking the solver about a position is %s',
  async (features, isOffered) => {
    const { open, paste } = await mount({ features });
    await open('menu', 'open-game');
    await paste(formatPosition(nearlyWon()));
    expect(actions().includes('solve-position')).toBe(isOffered);
  },
);
