import { setCustomElementsManifest } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import { registerFonts } from '../components/core/fonts.ts';
import manifest from '../dist/custom-elements.json';
import { withControls } from '../stories/kit/controls.ts';
import './preview.css';

setCustomElementsManifest(manifest);
registerFonts();

const events = manifest.modules
  .flatMap(({ declarations }) => declarations)
  .flatMap((element) => element.events ?? []);
for (const name of new Set(events.map((event) => event.name))) {
  document.addEventListener(name, ({ detail }) => action(name)(detail));
}

const viewport = (name, width, height) => ({
  name,
  styles: { width: `${width}px`, height: `${height}px` },
});

export default {
  argTypesEnhancers: [withControls],
  parameters: {
    layout: 'fullscreen',
    controls: { disableSaveFromUI: true },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Vira Arena',
          ['The element', 'Match', 'Tutorial and kits'],
          'Dragon Fusion',
          ['The element', 'Loading and home', 'Map', 'Board', 'In a run', 'Victory', '*', 'Art'],
          'Jogadas',
          'Account',
          ['Consent', 'Profile', 'Wallet', 'Shop', 'Pix'],
          'Console',
          ['Frame and audit', '*', 'States of any page'],
        ],
      },
    },
    viewport: {
      options: {
        sidebar: viewport('Sidebar', 300, 600),
        phone: viewport('Phone', 375, 667),
        tablet: viewport('Tablet', 768, 1024),
        desktop: viewport('Desktop', 1280, 800),
      },
    },
  },
  initialGlobals: { lang: 'pt-BR' },
  globalTypes: {
    lang: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        items: [
          { value: 'pt-BR', title: 'Português' },
          { value: 'en', title: 'English' },
        ],
        dynamicTitle: true,
      },
    },
  },
};
