import type { Meta } from '@storybook/web-components-vite';
import type { Transport } from '../../components/client/index.ts';
import { playerDevice } from '../../components/client/testing/device.ts';
import { configure } from '../../party/testing/arcade.ts';
import { screenStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, online, server, spoil, stalled, stillServer } from '../kit/server.ts';

export default {
  title: 'Account/Wallet',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

async function regular(): Promise<Transport> {
  const { transport, guest } = await playerDevice(stillServer());
  for (let i = 0; i < 11; i++) {
    await guest.grant({ amount: 150, origin: 'earned' });
    await guest.command({ type: 'shop.buy', sku: i % 3 ? 'night-vision' : 'super-wall' });
  }
  return transport;
}

async function penniless(): Promise<Transport> {
  const host = server();
  await configure(host, { wallet: {} });
  return (await playerDevice(host)).transport;
}

export const NewGuest = screenStory('wallet');
export const Regular = screenStory('wallet', regular);
export const Loading = screenStory('wallet', stalled);
export const Offline = screenStory('wallet', offline);
export const Statement = screenStory('statement', regular);
export const EmptyStatement = screenStory('statement', penniless);

export const StatementFailed = screenStory('statement', () => spoil(online(), /ledger|statement/));
