import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({
    base: 'light',
    brandTitle: 'Spider Solitaire',
    colorPrimary: '#b9142a',
    colorSecondary: '#17694a',
    barSelectedColor: '#17694a',
  }),
  // A table needs height, and it needs its keys: Storybook's own include D, F and the digits.
  layout: { panelPosition: 'right', rightPanelWidth: 320, navSize: 240 },
  ui: { enableShortcuts: false },
  sidebar: { showRoots: false },
});
