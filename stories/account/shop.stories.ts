import type { Meta } from '@storybook/web-components-vite';
import { playerDevice } from '../../components/client/testing/device.ts';
import { screenStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, server, stalled } from '../kit/server.ts';

export default {
  title: 'Account/Shop',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

export const NoCardsYet = screenStory('shop');

export const ShortOfBalance = screenStory('shop', async () => {
  const { transport, guest } = await playerDevice(server());
  await guest.command({ type: 'shop.buy', sku: 'super-wall', quantity: 4 });
  return transport;
});

export const Offline = screenStory('shop', offline);

export const Loading = screenStory('shop', stalled);
