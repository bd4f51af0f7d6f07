import type { Meta } from '@storybook/web-components-vite';
import { request } from '../../party/partners/testing/desk.ts';
import type { MemoryHost } from '../../party/platform/hosts/memory.ts';
import { pageStory } from '../kit/console.ts';

export default { title: 'Console/Settings' } satisfies Meta;

const at =
  (tab: string) =>
  async (host: MemoryHost): Promise<string> => {
    const patch = { wallet: { prices: { 'golden-goal': 400 } } };
    await request(host, 'PATCH', '/settings', { revision: 1, reason: 'Promoção de Natal', patch });
    return `#/demo/settings/${tab}`;
  };

export const Prices = pageStory('settings', 'admin-settings >> input', at('prices'));

export const History = pageStory('settings', 'admin-settings-history', at('history'));
