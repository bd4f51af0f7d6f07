import type { StoryObj } from '@storybook/web-components-vite';
import type { PageClass } from '../components/admin/outlet.ts';
import { preview } from '../components/admin/testing/preview.ts';
import { registerFonts } from '../components/core/fonts.ts';
import { languageOf } from '../components/core/locale.ts';
import type { MemoryHost } from '../party/platform/hosts/memory.ts';
import { testArcade } from '../party/testing/arcade.ts';
import { langOf } from './server.ts';

/** A page of the console on the real rooms. `prepare` fills them, and may give the address to open. */
export const pageStory = (page: PageClass, prepare?: (host: MemoryHost) => unknown): StoryObj => ({
  loaders: [
    async () => {
      const host = testArcade();
      return { host, at: await prepare?.(host) };
    },
  ],
  render(_, context) {
    registerFonts();
    const { host, at } = context.loaded as { host: MemoryHost; at: unknown };
    const language = languageOf(langOf(context));
    return preview(page, host, { language, at: typeof at === 'string' ? at : undefined });
  },
});
