import { SpiderSolitaire, type SpiderSolitaireHandle } from '@spider-solitaire/react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { StoryArgs } from './StoryGame';

export interface LinkArgs extends StoryArgs {
  /** What the visitor arrives with. */
  link: string;
}

/** A site that has been opened by a link. */
export function LinkedGame({ link, ...props }: LinkArgs): ReactNode {
  const spider = useRef<SpiderSolitaireHandle>(null);
  useEffect(() => spider.current!.openLink(link), [link]);
  return <SpiderSolitaire ref={spider} storageKey={null} {...props} />;
}
