import type { StoryObj } from '@storybook/web-components-vite';
import { until } from 'lit/directives/until.js';
import { html } from 'lit';
import type { PageClass } from '../components/admin/outlet.ts';
import { preview } from '../components/admin/testing/preview.ts';
import { registerFonts } from '../components/core/fonts.ts';
import { languageOf } from '../components/core/locale.ts';
import type { MemoryHost } from '../party/platform/hosts/memory.ts';
import { testArcade } from '../party/testing/arcade.ts';
import { langOf } from './server.ts';

/** A page of the console on the real rooms. `prepare` fills them, and may give the address to open. */
export const pageStory = (
  page: PageClass,
  prepare: (host: MemoryHost) => unknown = () => undefined,
): StoryObj => ({
  parameters: { layout: 'fullscreen' },
  render(_, context) {
    registerFonts();
    const host = testArcade();
    const language = languageOf(langOf(context));
    const shown = Promise.resolve(prepare(host)).then((at) =>
      preview(page, host, { language, at: typeof at === 'string' ? at : undefined }),
    );
    return html`${until(shown)}`;
  },
});
