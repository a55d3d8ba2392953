// The script of 404.html. It is inlined, since that page cannot know the path to the site's files.
import { mendPath } from '../page/mend-path.ts';

const meant = mendPath(location.href);
if (meant) location.replace(meant);
