import type { StoryContext, StoryObj } from '@storybook/web-components-vite';
import type { Outlet } from '../../components/admin/outlet.ts';
import { PAGES, type PageName } from '../../components/admin/pages.ts';
import { preview } from '../../components/admin/testing/preview.ts';
import type { MemoryHost } from '../../party/platform/hosts/memory.ts';
import { langOf } from './controls.ts';
import { stillServer } from './server.ts';
import { story } from './story.ts';

export function inLanguage(outlet: Outlet, context: StoryContext): void {
  outlet.desk = { ...outlet.desk, language: langOf(context) };
}

/** A page of the console on the real rooms. `prepare` fills them, and may give the address to open. */
export const pageStory = (
  name: PageName,
  shows: string,
  prepare?: (host: MemoryHost) => unknown,
): StoryObj =>
  story(shows, async () => {
    const host = stillServer();
    const [{ default: page }, at] = await Promise.all([PAGES[name](), prepare?.(host)]);
    const element = preview(page, host, { at: typeof at === 'string' ? at : undefined });
    return { element, update: (context) => inLanguage(element, context) };
  });

/** Before there is anything to list. */
export const emptyStory = (name: PageName): StoryObj => pageStory(name, '.state:not([role])');
