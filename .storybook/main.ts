import type { StorybookConfig } from '@storybook/react-vite';

export default {
  framework: '@storybook/react-vite',
  stories: ['../apps/stories/src/**/*.mdx', '../apps/stories/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [{ from: '../apps/web/public/icon.svg', to: '/icon.svg' }],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, viewport: false, sidebarOnboardingChecklist: false },
  // The component is used built, so its props are described in stage/arg-types.ts.
  typescript: { reactDocgen: false },
} satisfies StorybookConfig;
