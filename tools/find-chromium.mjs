import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

export const HOW_TO_GET_CHROMIUM =
  'Install Chromium or Chrome (on Debian: apt-get install chromium) and put it on PATH,\n' +
  'or set CHROMIUM_PATH to its executable.';

/** The first of these programs that is on PATH. */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (!chosen) return findOnPath(NAMES) ?? USUAL_PLACES.find(existsSync);
  if (!existsSync(chosen)) throw new Error(`CHROMIUM_PATH names no file: ${chosen}`);
  return chosen;
}

/** The headless shell is Chromium without its own interface, and runs a test a third faster. */
export function findChromiumForTests() {
  return (!process.env.CHROMIUM_PATH && findOnPath(['chromium-headless-shell'])) || findChromium();
}
