import type { Meta } from '@storybook/web-components-vite';
import ChartsPage from '../components/admin/charts/page.ts';
import { inventHistory } from '../party/stats/testing/figures.ts';
import { pageStory } from './admin.ts';

export default { title: 'Console/Charts' } satisfies Meta;

export const Overview = pageStory(ChartsPage, (host) => inventHistory(host));
