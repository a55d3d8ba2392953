import { CHOICES, move, newGame, ONE_FROM_WIN, reduce, saveGame } from '../support/games';
import { button, cardPoint, columnPoint, dragCards, expectTable, stat } from '../support/table';
import { expect, test } from '../support/test';
import { callsOf, frames, openHost, savedBy, show } from './host-page';

const DEAL = newGame({ suits: 1, deal: 1 });
const BELOW_A_FIELD = '<input /><div style="height: 1500px"></div><div id="game"></div>';

test('takes no focus, key or scroll from the host', async ({ page }) => {
  const box = await openHost(page, BELOW_A_FIELD);
  await page.getByRole('textbox').focus();
  await show(box, DEAL);
  await page.keyboard.type('d u h 1');
  await expect(page.getByRole('textbox')).toHaveValue('d u h 1');
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.getByRole('textbox').blur();
  await page.keyboard.press('d');
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expectTable(box, DEAL);
});

test('a win through the `ref` leaves focus and scroll with the host', async ({ page }) => {
  const box = await openHost(page, BELOW_A_FIELD);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await show(box, ONE_FROM_WIN);
  await page.getByRole('textbox').focus();
  await box.evaluate((box, action) => box.spider.dispatch(action), move(1, 0));
  await expect(box.getByRole('dialog')).toBeVisible();
  await frames(page, 2);
  await expect(page.getByRole('textbox')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("Tab passes through it, and its buttons do not submit the host's form", async ({ page }) => {
  const box = await openHost(
    page,
    '<form><input id="a" /><div id="game"></div><input id="b" /></form>',
  );
  await show(box, DEAL);
  await page.locator('#a').focus();
  const stops = await box.locator('button, [tabindex="0"]').count();
  for (let stop = 0; stop <= stops; stop++) await page.keyboard.press('Tab');
  await expect(page.locator('#b')).toBeFocused();
  await button(box, 'menu').click();
  await expect(box.getByRole('dialog')).toBeVisible();
  await expect(box.locator('button:not([type="button"])')).toHaveCount(0);
});

test('two games keep their keys, drags, ids and saves apart', async ({ page }) => {
  const open = async () => {
    await openHost(page, '<div id="a"></div><div id="b"></div>', '#a, #b { height: 400px }');
    const boxes = [page.locator('#a'), page.locator('#b')];
    await show(boxes[0], CHOICES, { storageKey: 'a' });
    await show(boxes[1], CHOICES, { storageKey: 'b' });
    return boxes;
  };
  const [a, b] = await open();
  await dragCards(page, move(0, 1), a);
  await dragCards(page, move(0, 2), b);
  await page.keyboard.press('u');

  const [from, to] = [await cardPoint(a, 6), await columnPoint(b, 9)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();

  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
  for (const [first, second] of [[a, b], await open()]) {
    await expectTable(first, reduce(CHOICES, move(0, 1)));
    await expectTable(second, [move(0, 2), { type: 'undo' }].reduce(reduce, CHOICES));
  }
});

test('StrictMode gives one deal, one save and one `onWin`', async ({ page }) => {
  const box = await openHost(page);
  await page.evaluate(() => {
    window.written = [];
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (text, key) {
      if (JSON.parse(text).games) window.written.push(key);
      return put.call(this, text, key);
    };
  });
  await show(box);
  await button(box, 'deal').click();
  await expect(stat(box, 'moves')).toHaveText('1');
  expect(await page.evaluate(() => window.written.length)).toBe(1);

  await show(box, ONE_FROM_WIN, { storageKey: 'won' });
  await expectTable(box, ONE_FROM_WIN);
  await dragCards(page, move(1, 0));
  expect(await callsOf(box)).toEqual({ changes: 2, wins: [expect.objectContaining({ moves: 1 })] });
});

test('a parent that renders on every frame touches nothing, and breaks no drag', async ({
  page,
}) => {
  const box = await openHost(page);
  await show(box, CHOICES, { messages: { deal: 'More' } });
  await box.evaluate((box) => {
    box.mutations = 0;
    new MutationObserver((records) => (box.mutations += records.length)).observe(box, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    (function render() {
      harness.show(box, {
        defaultGame: harness.core.newGame({ suits: 1, deal: 1 }),
        messages: { deal: 'More' },
        style: {},
      });
      requestAnimationFrame(render);
    })();
  });
  await frames(page, 20);
  expect(await box.evaluate((box) => box.mutations)).toBe(0);
  await dragCards(page, move(0, 1));
  await expectTable(box, reduce(CHOICES, move(0, 1)));
  expect((await callsOf(box)).changes).toBe(1);
});

test('callbacks that throw are reported, and the win stands', async ({ page, expectedErrors }) => {
  expectedErrors.push(/"(onChange|onWin)" threw/);
  const reports = [];
  page.on('console', (message) => reports.push(/"(\w+)" threw/.exec(message.text())?.[1]));
  const box = await openHost(page);
  await show(box, ONE_FROM_WIN);
  await box.evaluate((box) => {
    const fail = () => {
      throw new Error('The host is broken');
    };
    harness.show(box, { onChange: fail, onWin: fail });
  });
  await dragCards(page, move(1, 0));
  await expect(box.locator('[data-spider]')).toHaveAttribute('data-status', 'won');
  expect(await savedBy(box)).toBe(saveGame(reduce(ONE_FROM_WIN, move(1, 0))));
  expect(reports.filter(Boolean).sort()).toEqual(['onChange', 'onWin']);
});

test('a bad prop is named, and the game plays without it', async ({ page, expectedErrors }) => {
  expectedErrors.push(/the prop "defaultSuits"/);
  const box = await openHost(page);
  const report = page.waitForEvent('console', (message) => /SpiderSolitaire/.test(message.text()));
  await show(box, undefined, { defaultSuits: 3 });
  expect((await report).text()).toContain('"defaultSuits" must be 1, 2 or 4');
  await expect(box.locator('[data-spider]')).toHaveAttribute('data-suits', '1');
});

test('a `defaultGame` that has lost a field is named and ignored', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/the prop "defaultGame"/);
  const box = await openHost(page);
  const report = page.waitForEvent('console', (message) => /defaultGame/.test(message.text()));
  const whole = newGame({ suits: 4, deal: 1 });
  for (const field of Object.keys(whole)) {
    const defaultGame = JSON.parse(JSON.stringify({ ...whole, [field]: undefined }));
    await show(box, undefined, { defaultGame, storageKey: field });
    await expect(box.locator('[data-spider]'), field).toHaveAttribute('data-suits', '1');
  }
  expect((await report).type()).toBe('error');
});
