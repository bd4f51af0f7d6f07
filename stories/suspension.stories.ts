import type { Meta } from '@storybook/web-components-vite';
import { playerDevice } from '../components/client/testing/device.ts';
import { staff } from '../party/moderation/testing/staff.ts';
import { testArcade } from '../party/testing/arcade.ts';
import { screenStory } from './account.ts';

export default { title: 'Account/Suspension' } satisfies Meta;

/** It takes the place of whichever screen was asked for. */
export const Suspended = screenStory('wallet', async () => {
  const host = testArcade();
  const { transport, guest } = await playerDevice(host);
  await guest.command({ type: 'consent.accept' });
  await staff(host, `players/${guest.playerId}/suspend`, { reason: 'Cliente adulterado' });
  return transport;
});
