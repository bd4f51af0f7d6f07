import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { PAGES, type PageName } from '../../components/admin/pages.ts';
import { Arriving, Missing, Unreachable } from '../../components/admin/stand-ins.ts';
import { preview } from '../../components/admin/testing/preview.ts';
import type { PageClass } from '../../components/admin/outlet.ts';
import { inLanguage } from '../kit/console.ts';
import { online, spoil, type Trouble } from '../kit/server.ts';
import { story } from '../kit/story.ts';

export default { title: 'Console/States of any page' } satisfies Meta;

/** Every page has these states. The `page` control shows each. */
const troubled = (trouble: Trouble, shows: string): StoryObj => ({
  ...story(shows, () => {
    const element = preview(Arriving, spoil(online(), /\/api\//, trouble));
    return {
      element,
      update(context) {
        inLanguage(element, context);
        void PAGES[context.args.page as PageName]().then((it) => (element.page = it.default));
      },
    };
  }),
  args: { page: 'players' },
  argTypes: { page: { control: 'select', options: Object.keys(PAGES) } },
});

const standIn = (page: PageClass, shows: string): StoryObj =>
  story(shows, () => {
    const element = preview(page, online());
    return { element, update: (context) => inLanguage(element, context) };
  });

export const Loading = troubled(
  'loading',
  'admin-outlet >> .root > :not(admin-arriving) >> .skeleton',
);
export const Failed = troubled('error', '.state[role=alert]');
export const Offline = troubled('offline', '.state[role=alert]');

export const ScriptArriving = standIn(Arriving, '.skeleton');
export const ScriptUnreachable = standIn(Unreachable, '[role=alert]');
export const NoSuchPage = standIn(Missing, '.state');
