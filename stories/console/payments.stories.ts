import type { Meta } from '@storybook/web-components-vite';
import { buyer, placeOrder, simulate } from '../../party/payments/testing/buyer.ts';
import { emptyStory, pageStory } from '../kit/console.ts';

export default { title: 'Console/Payments' } satisfies Meta;

export const Orders = pageStory('payments', 'admin-payments', async (host) => {
  const ana = await buyer(host);
  await simulate(ana, await placeOrder(ana));
  await placeOrder(ana);
});

export const Order = pageStory(
  'payments',
  'admin-order',
  async (host) => `#/demo/payments/${await placeOrder(await buyer(host))}`,
);

export const Reconciliation = pageStory(
  'payments',
  'admin-reconciliation',
  () => '#/demo/payments/reconciliation',
);

export const Empty = emptyStory('payments');
