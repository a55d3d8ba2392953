import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';
import { relinked } from './links';

const DOCS = '../../../../docs/';
const TEXTS = import.meta.glob<string>(
  ['../../../../docs/**/*.md', '!**/internals/*', '!**/solver.md'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

interface PageProps {
  /** A path inside docs/. */
  file: string;
  /** A story to show under the title. */
  children?: ReactNode;
}

/** One file of docs/, as a page of Storybook's manual. */
export function Page({ file, children }: PageProps): ReactNode {
  const text = TEXTS[DOCS + file];
  if (!text) throw new Error(`There is no docs/${file}`);
  const [title = '', ...body] = relinked(text, file).split('\n');
  return (
    <>
      <Markdown>{`${title}\n`}</Markdown>
      {children}
      <Markdown>{body.join('\n')}</Markdown>
    </>
  );
}
