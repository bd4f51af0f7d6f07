import type { Meta } from '@storybook/web-components-vite';
import { inventHistory } from '../../party/stats/testing/figures.ts';
import { pageStory } from '../kit/console.ts';

export default { title: 'Console/Charts' } satisfies Meta;

export const Overview = pageStory('charts', 'admin-chart', (host) => inventHistory(host));

export const FirstDay = pageStory('charts', 'admin-charts');
