import { readFileSync } from 'node:fs';
import { CHOICES, move, ONE_FROM_FLY_OFF, ONE_FROM_WIN, reduce, saveGame } from '../support/games';
import {
  button,
  clickCard,
  dragCards,
  expectTable,
  openGame,
  statusRegion,
} from '../support/table';
import { expect, test } from '../support/test';
import { frames, openHost, show } from './host-page';

const STYLESHEET = readFileSync('packages/spider-react/dist/styles.css', 'utf8');

const POLICIES = {
  'no worker': "default-src 'self'",
  'Trusted Types': "default-src 'self'; require-trusted-types-for 'script'",
};

/** Mounts through the harness's query, since Trusted Types would refuse the host's own markup. */
async function openUnder(page, policy, game) {
  await page.route(/\/harness\/(\?|$)/, async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), 'content-security-policy': policy };
    await route.fulfill({ response, headers });
  });
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.refused.push(`${event.effectiveDirective} ${event.sample}`),
    );
  });
  await openGame(page, game);
}

for (const [name, policy] of Object.entries(POLICIES)) {
  test(`under a strict CSP with ${name}, the solver runs on the page`, async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/worker|TrustedScriptURL/i);
    await openUnder(page, policy, ONE_FROM_FLY_OFF);
    await button(page, 'menu').click();
    await button(page, 'can-win').click();
    await expect(button(page, 'show')).toBeVisible();
    await dragCards(page, move(1, 0, 3));
    await expectTable(page, reduce(ONE_FROM_FLY_OFF, move(1, 0, 3)));
    await button(page, 'hint').click();
    await expect(page.locator('[data-hinted]').first()).toBeVisible();
    expect(await page.evaluate(() => window.refused)).toEqual([expect.stringMatching(/worker/i)]);
  });
}

test('a CSP that allows blob workers refuses nothing, up to the win', async ({ page }) => {
  await openUnder(page, "default-src 'self'; worker-src blob:", ONE_FROM_WIN);
  await expect(button(page, 'finish')).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  await clickCard(page, 1);
  await expect(page.locator('.spider-celebration')).toBeAttached();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await page.evaluate(() => window.refused)).toEqual([]);
  await expect(page.locator('style')).toHaveCount(0);
});

async function openInShadow(page, around = '') {
  const box = await openHost(page, `<div id="host" ${around}></div>`);
  await page.locator('#host').evaluate((host, css) => {
    document.querySelector('link[rel="stylesheet"]')!.remove();
    host.attachShadow({ mode: 'open' }).innerHTML =
      `<style>${css}</style><main style="height: 700px; overflow: auto"><div id="game" style="height: 650px; margin-bottom: 400px"></div></main>`;
  }, STYLESHEET);
  return box;
}

test('plays in a shadow root by pointer and by keyboard', async ({ page }) => {
  const box = await openInShadow(page);
  await show(box, CHOICES);
  await dragCards(page, move(0, 1));
  const moved = reduce(CHOICES, move(0, 1));
  await expectTable(box, moved);
  await page.keyboard.press('u');
  await expectTable(box, reduce(moved, { type: 'undo' }));
  await expect(statusRegion(box)).toContainText('Undone');

  await button(box, 'menu').click();
  await expect(box.getByRole('dialog')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(box.getByRole('dialog')).toBeHidden();
  await expect(box.locator(':focus')).toHaveCount(1);
});

test('in a shadow root, a dragged card stays under the pointer while a parent scrolls', async ({
  page,
}) => {
  const box = await openInShadow(page);
  await show(box, CHOICES);
  const card = box.locator('[data-face="7H"][data-pile="0"]');
  await card.hover();
  await page.mouse.down();
  await page.mouse.move(400, 400, { steps: 2 });
  const held = await card.boundingBox();
  await page.locator('main').evaluate((main) => main.scrollBy(0, 80));
  await frames(page, 3);
  expect((await card.boundingBox())!.y).toBeCloseTo(held!.y, 0);
});

test('in a shadow root, it takes the language from around the host', async ({ page }) => {
  const box = await openInShadow(page, 'lang="vi"');
  await show(box, CHOICES);
  await expect(box.locator('[data-spider]')).toHaveAttribute('lang', 'vi');
});

test('plays in an iframe that the page renders into', async ({ page }) => {
  await openHost(page, '<iframe style="border: 0; width: 1000px; height: 700px"></iframe>');
  await page.locator('iframe').evaluate(
    (frame, [css, save]) => {
      frame.contentDocument.body.innerHTML = `<style>${css}</style><div style="height: 650px"></div>`;
      harness.show(frame.contentDocument.querySelector('div'), { save });
    },
    [STYLESHEET, saveGame(CHOICES)],
  );
  const inside = page.frameLocator('iframe').locator('body');
  await expectTable(inside, CHOICES);
  await dragCards(page, move(0, 1), inside);
  await expectTable(inside, reduce(CHOICES, move(0, 1)));
});
