import board from '../../../../docs/board.md?raw';
import coach from '../../../../docs/coach.md?raw';
import component from '../../../../docs/component.md?raw';
import core from '../../../../docs/core.md?raw';
import daily from '../../../../docs/daily.md?raw';
import embedding from '../../../../docs/embedding.md?raw';
import hook from '../../../../docs/hook.md?raw';
import sharing from '../../../../docs/sharing.md?raw';
import storage from '../../../../docs/storage.md?raw';
import theming from '../../../../docs/theming.md?raw';

/** Each page of the manual, and the file of docs/ that it shows. */
const PAGES = {
  'getting-started': { file: 'embedding.md', text: embedding },
  props: { file: 'component.md', text: component },
  'board-and-card': { file: 'board.md', text: board },
  'hook-and-panels': { file: 'hook.md', text: hook },
  theming: { file: 'theming.md', text: theming },
  core: { file: 'core.md', text: core },
  coach: { file: 'coach.md', text: coach },
  'daily-and-grades': { file: 'daily.md', text: daily },
  sharing: { file: 'sharing.md', text: sharing },
  storage: { file: 'storage.md', text: storage },
};
type PageName = keyof typeof PAGES;

/** A link to another page of the manual leads there. Storybook has no other file of the repository. */
function relinked(text: string, page: PageName): string {
  return text.replace(
    /\[([^\]\n]+)\]\((?!https?:)([^)#\s]*)(#[\w-]+)?\)/g,
    (_, words, path, anchor = '') => {
      const target = path ? Object.entries(PAGES).find(([, { file }]) => file === path)?.[0] : page;
      return target ? `[${words}](?path=/docs/manual-${target}--docs${anchor})` : words;
    },
  );
}

/** The Markdown of one page of the manual, without its title. */
export function textOf(page: PageName): string {
  return relinked(PAGES[page].text.replace(/^# .*\n/, ''), page);
}
