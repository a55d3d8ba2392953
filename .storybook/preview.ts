import type { Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import '../apps/stories/src/stage/stage.css';

configure({
  // Play functions wait for the solver, and for code that loads on first use.
  asyncUtilTimeout: 15_000,
  // The default adds the markup of 104 cards to the message.
  getElementError: (message) => new Error(message ?? undefined),
});

export default {
  globalTypes: {
    locale: {
      description: 'The language of the page that the game is on',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'en', title: 'English' },
          { value: 'vi', title: 'Tiếng Việt' },
        ],
      },
    },
    theme: {
      description: 'Light or dark',
      toolbar: {
        icon: 'mirror',
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light' },
          { value: 'dark', title: 'Dark' },
        ],
      },
    },
  },
  initialGlobals: { locale: 'en', theme: 'light' },
  parameters: {
    layout: 'fullscreen',
    controls: { disableSaveFromUI: true },
    options: {
      storySort: {
        order: [
          'Manual',
          [
            'Add the game',
            'Script tag',
            'Brand it',
            'Save to your server',
            'Your own interface',
            'Translate',
            'Run a contest',
            'Diagrams',
            'Share links',
            'Test your page',
            'Reference',
            [
              'Component',
              'Hook',
              'Board',
              'Styling',
              'Core',
              'Saved data',
              'Page',
              'Demo',
              'Glossary',
            ],
            'Playing',
            ['Rules', 'Coach', 'Daily and sharing'],
          ],
          'Playground',
          'Examples',
          'Board',
          'Card',
          'Table',
          'Coach',
          'Solver',
          'Menu',
          'Daily challenge and grades',
          'Sharing',
          'Settings',
          'Screens',
          'Languages',
          'Embedding',
          'Storage',
        ],
      },
    },
  },
} satisfies Preview;
