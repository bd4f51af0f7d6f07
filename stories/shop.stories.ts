import type { Meta } from '@storybook/web-components-vite';
import { playerDevice } from '../components/client/testing/device.ts';
import { memoryArcade } from '../party/memory.ts';
import { screenStory } from './account.ts';
import { offline } from './server.ts';

export default { title: 'Account/Shop' } satisfies Meta;

export const NoCardsYet = screenStory('shop');

export const ShortOfBalance = screenStory('shop', async () => {
  const { transport, guest } = await playerDevice(memoryArcade());
  await guest.command({ type: 'shop.buy', sku: 'super-wall', quantity: 4 });
  return transport;
});

export const Offline = screenStory('shop', offline);
