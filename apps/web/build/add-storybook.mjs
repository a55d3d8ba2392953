// Puts the built Storybook beside the built demo, which makes dist/ the whole site.
import { cpSync, rmSync } from 'node:fs';

const target = new URL('../dist/storybook', import.meta.url);
rmSync(target, { recursive: true, force: true });
cpSync(new URL('../../../storybook-static', import.meta.url), target, { recursive: true });
