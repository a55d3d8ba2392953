import type { ReactNode } from 'react';
import { HEAD } from '../page/head.ts';

/** In both languages, for search engines and link previews, which run no script. */
export function Head({ site }: { site: string }): ReactNode {
  const title = `${HEAD.vi.name} · ${HEAD.en.name}`;
  const description = `${HEAD.vi.description} ${HEAD.en.description}`;
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={`${site}preview.jpg`} />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta property="og:image:alt" content={title} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta property="og:locale" content="vi_VN" />
      <meta property="og:locale:alternate" content="en_GB" />
    </>
  );
}
