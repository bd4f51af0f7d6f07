import type { Meta } from '@storybook/web-components-vite';
import { playerDevice } from '../components/client/testing/device.ts';
import { COSMETICS } from '../party/cosmetics/rules/wardrobe.ts';
import { testArcade } from '../party/testing/arcade.ts';
import { screenStory } from './account.ts';
import { offline } from './server.ts';

export default { title: 'Account/Locker' } satisfies Meta;

export const NothingYet = screenStory('locker');

export const Collector = screenStory('locker', async () => {
  const { transport, guest } = await playerDevice(testArcade());
  for (const asset of COSMETICS) await guest.grant({ asset, amount: 1 });
  await guest.command({ type: 'cosmetic.wear', slot: 'kit', item: 'kit-panther' });
  return transport;
});

export const Offline = screenStory('locker', offline);
