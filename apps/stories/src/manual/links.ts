// The files of docs/ link to each other and to examples/ by path. Storybook needs its own addresses.

/** The story that shows each folder of examples/. */
const STORIES: Record<string, string> = {
  article: 'examples--an-article',
  portal: 'examples--a-portal',
  contest: 'examples--a-contest',
  leaderboard: 'examples--a-contest',
  spanish: 'examples--spanish',
};

/** The files of docs/ that the manual shows. The rest are for contributors. */
const PAGE = /^\/docs\/((?:reference\/|playing\/)?(?!solver\.)[\w-]+)\.md$/;

/** Where a link in `file` leads in Storybook, if Storybook has that page or example. */
function addressOf(href: string, file: string): string | undefined {
  const { pathname, hash } = new URL(href, `file:///docs/${file}`);
  // A page's title is its path in words, and Storybook makes the id from the title.
  const page = PAGE.exec(pathname)?.[1]?.replace('/', '-');
  if (page) return `?path=/docs/manual-${page}--docs${hash}`;
  const [, top, folder = ''] = pathname.split('/');
  const story = top === 'examples' && STORIES[folder];
  return story ? `?path=/story/${story}` : undefined;
}

/** Code comes first, so that `list[0](1)` in a sample is not taken for a link. */
const CODE_OR_LINK = /```[^]*?```|`[^`\n]*`|\[([^\]\n]+)\]\((?!https?:)([^)\s]+)\)/g;

/** A link to anything that Storybook does not have becomes plain words. */
export function relinked(text: string, file: string): string {
  return text.replace(CODE_OR_LINK, (match, words: string, href: string | undefined) => {
    if (!href) return match;
    const address = addressOf(href, file);
    return address ? `[${words}](${address})` : words;
  });
}
