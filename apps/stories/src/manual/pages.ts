import core from '../../../../docs/core.md?raw';
import embedding from '../../../../docs/embedding.md?raw';
import storage from '../../../../docs/storage.md?raw';
import theming from '../../../../docs/theming.md?raw';

const FILES = { core, embedding, storage, theming };

/** The long page on embedding becomes three. Recipes takes the sections that are not named here. */
const PAGE_OF_SECTION: Record<string, PageName> = {
  '': 'getting-started',
  install: 'getting-started',
  use: 'getting-started',
  size: 'getting-started',
  props: 'props',
  'the-handle': 'props',
};

export type PageName = 'getting-started' | 'props' | 'recipes' | 'theming' | 'core' | 'storage';

function pageOf(file: string, anchor = ''): string {
  return file === 'embedding' ? (PAGE_OF_SECTION[anchor] ?? 'recipes') : file;
}

function anchorOf(section: string): string {
  const heading = /^## (.*)/.exec(section)?.[1] ?? '';
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

/** A link to another page of the manual leads there. Storybook has no other file of the repository. */
function relinked(text: string, file: string): string {
  return text.replace(
    /\[([^\]\n]+)\]\((?!https?:)([^)#\s]*)(?:#([\w-]+))?\)/g,
    (_, words, path, anchor) => {
      const target = path ? path.replace(/\.md$/, '') : file;
      if (!(target in FILES)) return words;
      return `[${words}](?path=/docs/manual-${pageOf(target, anchor)}--docs${anchor ? `#${anchor}` : ''})`;
    },
  );
}

/** The Markdown of one page of the manual, taken from docs/, without its title. */
export function textOf(page: PageName): string {
  return Object.entries(FILES)
    .flatMap(([file, text]) =>
      text
        .replace(/^# .*\n/, '')
        .split(/^(?=## )/m)
        .filter((section) => pageOf(file, anchorOf(section)) === page)
        .map((section) => relinked(section, file)),
    )
    .join('');
}
