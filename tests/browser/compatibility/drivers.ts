// Playwright drives only its own builds of Firefox and WebKit, so the system's get drivers here.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';

export type Point = { x: number; y: number };

export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<T>(script: (argument: string) => T, argument?: string): Promise<T>;
  /** Presses at one point and lets go at the other, or with no other clicks. */
  press(from: Point, to?: Point): Promise<unknown>;
  type(key: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const WINDOW = { width: 800, height: 640 };

/** Over WebDriver BiDi, which Firefox speaks by itself. */
export async function startFirefox(executablePath: string): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    async press(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      if (to) await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    },
    type: (key) => page.keyboard.type(key),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, through its WebDriver server. It has no headless mode, and so gets a virtual screen. */
export async function startWebKit(driverPath: string): Promise<Driver> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24']);
  const [display] = await once(screen.stdout, 'data');
  const server = spawn(driverPath, [`--port=${port}`], {
    stdio: 'ignore',
    // Without a graphics card, compositing takes most of the test's time.
    env: {
      ...process.env,
      DISPLAY: `:${parseInt(display)}`,
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    },
  });
  const stopServer = () => [server, screen].forEach((child) => child.kill());
  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    const driver = await new Builder().usingServer(url).forBrowser('MiniBrowser').build();
    await driver.manage().window().setRect(WINDOW);
    return {
      goto: (address) => driver.get(address),
      reload: () => driver.navigate().refresh(),
      evaluate: (script, argument) => driver.executeScript(script, argument),
      press(from, to) {
        const mouse = driver.actions();
        mouse.move({ ...from, duration: 0 }).press();
        if (to) mouse.move({ ...from, y: from.y + 20, duration: 0 }).move({ ...to, duration: 30 });
        return mouse.release().perform();
      },
      type: (key) => driver.actions().sendKeys(key).perform(),
      close: () => driver.quit().finally(stopServer),
    };
  } catch (error) {
    stopServer();
    throw error;
  }
}
