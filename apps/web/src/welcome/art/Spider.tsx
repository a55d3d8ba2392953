import type { ReactNode } from 'react';
// The package does not export its emblem. This runs only in the build, which has the source.
import { SPIDER_PATH } from '../../../../../packages/spider-react/src/cards/shapes.ts';

/** The game's spider, 24 units across and centred on the origin. */
export function Spider(): ReactNode {
  return <path d={SPIDER_PATH} fill="currentColor" transform="translate(-12 -12)" />;
}
