import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ADVICE = `This build has no Storybook beside it.

  npm run storybook     serves Storybook by itself
  npm run site:build    builds the demo with Storybook at this address
`;

/** `npm start` skips the slow Storybook build, so the page's link to it says how to get one. */
export function missingStorybook(): Plugin {
  return {
    name: 'missing-storybook',
    configurePreviewServer({ config, middlewares }) {
      middlewares.use('/storybook', (_request, response, next) => {
        if (existsSync(join(config.root, config.build.outDir, 'storybook'))) return next();
        response.writeHead(404, { 'content-type': 'text/plain; charset=utf-8' }).end(ADVICE);
      });
    },
  };
}
