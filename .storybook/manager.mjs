import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'Vira Arcade', colorSecondary: '#2f4fd8' }),
  // The games are tall, and need the height more than the width.
  layout: { panelPosition: 'right' },
});
