// The demo in an iframe on a page of another origin, which decides what the frame may use.
import { join } from 'node:path';
import type { FrameLocator, Page } from '@playwright/test';
import { staticHost } from '../site/static-host';
import { button } from '../support/table';
import { expect, test } from '../support/test';

const DEMO = join(import.meta.dirname, '../../../apps/web/dist');
const DEAL = '?suits=2&deal=123';

// Reading is for the test. Writing is what a browser gives any page that the player has pressed.
test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });

let demo: Awaited<ReturnType<typeof staticHost>>;
test.beforeAll(async () => void (demo = await staticHost(DEMO, '/spider/')));
test.afterAll(() => demo.close());

async function copyLinkInFrame(page: Page, attributes: string): Promise<FrameLocator> {
  await page.goto('/harness/');
  await page.setContent(
    `<iframe src="${demo.url}${DEAL}" width="900" height="640" ${attributes}></iframe>`,
  );
  await page.evaluate(() => navigator.clipboard.writeText('before'));
  const frame = page.frameLocator('iframe');
  for (const action of ['menu', 'share', 'copy-link']) await button(frame, action).click();
  return frame;
}

const clipboardOf = (page: Page): Promise<string> =>
  page.evaluate(() => navigator.clipboard.readText());

test('Copy works in a frame that allows it', async ({ page, expectedErrors }) => {
  // Chromium on Linux has no share sheet.
  expectedErrors.push(/Unrecognized feature: 'web-share'/);
  const frame = await copyLinkInFrame(page, 'allow="web-share; clipboard-write"');
  await expect(frame.getByText('Link copied.')).toBeVisible();
  expect(await clipboardOf(page)).toContain(demo.url + DEAL);
});

test('in any other frame the player is told, and given the link', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/permissions policy/i);
  const frame = await copyLinkInFrame(page, '');
  await expect(frame.getByRole('alert')).toContainText('The browser blocked copying.');
  await expect(frame.getByRole('textbox')).toBeFocused();
  expect(await frame.getByRole('textbox').inputValue()).toContain(demo.url + DEAL);
  expect(await clipboardOf(page)).toBe('before');
});
