import type { Meta } from '@storybook/web-components-vite';
import { redeemer } from '../../party/catalogue/testing/operator.ts';
import { emptyStory, pageStory } from '../kit/console.ts';

export default { title: 'Console/Catalogue' } satisfies Meta;

export const Items = pageStory('catalogue', 'admin-catalogue');

export const Import = pageStory(
  'catalogue',
  'admin-importer',
  () => '#/demo/catalogue/import/codes',
);

export const Redemptions = pageStory('redemptions', 'admin-redemptions', async (host) => {
  const ana = await redeemer(host, 800, 'ana.souza');
  await ana.command({ type: 'catalogue.redeem', item: 'sample-shirt', price: 800 });
});

export const NoRedemptions = emptyStory('redemptions');
