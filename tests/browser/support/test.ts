import { test as base, expect } from '@playwright/test';

/** Every test fails on a console error, a warning or an uncaught exception that it did not expect. */
export const test = base.extend<{ expectedErrors: RegExp[] }>({
  expectedErrors: [
    async ({ context }, use) => {
      const expected = [/Service Worker registration blocked by Playwright/];
      const seen: string[] = [];
      context.on('weberror', (error) => seen.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) seen.push(message.text());
      });
      await use(expected);
      expect(seen.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
