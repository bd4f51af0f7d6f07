import type { Meta } from '@storybook/web-components-vite';
import { playerDevice } from '../../components/client/testing/device.ts';
import { COSMETICS } from '../../party/cosmetics/rules/wardrobe.ts';
import { screenStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, stalled, stillServer } from '../kit/server.ts';

export default {
  title: 'Account/Locker',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

export const NothingYet = screenStory('locker');

export const Collector = screenStory('locker', async () => {
  const { transport, guest } = await playerDevice(stillServer());
  for (const asset of COSMETICS) await guest.grant({ asset, amount: 1 });
  await guest.command({ type: 'cosmetic.wear', slot: 'kit', item: 'kit-panther' });
  return transport;
});

export const Offline = screenStory('locker', offline);

export const Loading = screenStory('locker', stalled);
