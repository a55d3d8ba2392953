/** What the script in the head exports. */
declare const page: typeof import('./page.ts');
