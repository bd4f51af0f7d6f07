import PaymentsPage from '../components/admin/payments/page.ts';
import { buyer, placeOrder, simulate } from '../party/payments/testing/buyer.ts';
import { pageStory } from './admin.ts';

export default { title: 'Console/Payments' };

export const Orders = pageStory(PaymentsPage, async (host) => {
  const ana = await buyer(host);
  await simulate(ana, await placeOrder(ana));
  await placeOrder(ana);
});
