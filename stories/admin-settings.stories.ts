import type { Meta } from '@storybook/web-components-vite';
import SettingsPage from '../components/admin/settings/page.ts';
import { request } from '../party/partners/testing/desk.ts';
import { pageStory } from './admin.ts';

export default { title: 'Console/Settings' } satisfies Meta;

export const Prices = pageStory(SettingsPage, async (host) => {
  const patch = { wallet: { prices: { 'golden-goal': 400 } } };
  await request(host, 'PATCH', '/settings', { revision: 1, reason: 'Promoção de Natal', patch });
});
