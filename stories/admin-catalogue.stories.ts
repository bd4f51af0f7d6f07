import CataloguePage from '../components/admin/catalogue/page.ts';
import RedemptionsPage from '../components/admin/redemptions/page.ts';
import { redeemer } from '../party/catalogue/testing/operator.ts';
import { pageStory } from './admin.ts';

export default { title: 'Console/Catalogue' };

export const Items = pageStory(CataloguePage);

export const Import = pageStory(CataloguePage, () => '#/demo/catalogue/import/codes');

export const Redemptions = pageStory(RedemptionsPage, async (host) => {
  const ana = await redeemer(host, 800, 'ana.souza');
  await ana.command({ type: 'catalogue.redeem', item: 'sample-shirt', price: 800 });
});
