import type { Meta } from '@storybook/web-components-vite';
import type { Transport } from '../components/client/index.ts';
import { playerDevice } from '../components/client/testing/device.ts';
import { memoryArcade } from '../party/memory.ts';
import { configure, testArcade } from '../party/testing/arcade.ts';
import { screenStory } from './account.ts';
import { offline, stalled } from './server.ts';

export default { title: 'Account/Wallet' } satisfies Meta;

async function regular(): Promise<Transport> {
  const { transport, guest } = await playerDevice(testArcade());
  for (let i = 0; i < 11; i++) {
    await guest.grant({ amount: 150, origin: 'earned' });
    await guest.command({ type: 'shop.buy', sku: i % 3 ? 'night-vision' : 'super-wall' });
  }
  return transport;
}

async function penniless(): Promise<Transport> {
  const host = memoryArcade();
  await configure(host, { wallet: {} });
  return (await playerDevice(host)).transport;
}

export const NewGuest = screenStory('wallet');
export const Regular = screenStory('wallet', regular);
export const Loading = screenStory('wallet', stalled);
export const Offline = screenStory('wallet', offline);
export const Statement = screenStory('statement', regular);
export const EmptyStatement = screenStory('statement', penniless);
