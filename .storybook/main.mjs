import { tsImport } from 'tsx/esm/api';

const { FONT_FILES } = await tsImport('../components/core/fonts.ts', import.meta.url);
const { fontPath } = await tsImport('../party/tools/build.ts', import.meta.url);

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.ts'],
  addons: ['@storybook/addon-docs'],
  staticDirs: FONT_FILES.map((file) => ({ from: fontPath(file), to: `/fonts/${file}` })),
  previewHead: (head) => `${head}<link rel="icon" href="favicon.svg" />`,
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    backgrounds: false,
    interactions: false,
    measure: false,
    outline: false,
    sidebarOnboardingChecklist: false,
  },
};
