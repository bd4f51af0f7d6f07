import type { Meta } from '@storybook/web-components-vite';
import { playerDevice } from '../../components/client/testing/device.ts';
import { staff } from '../../party/moderation/testing/staff.ts';
import { screenStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { stillServer } from '../kit/server.ts';

export default {
  title: 'Account/Suspension',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

/** It takes the place of whichever screen was asked for. */
export const Suspended = screenStory(
  'wallet',
  async () => {
    const host = stillServer();
    const { transport, guest } = await playerDevice(host);
    await guest.command({ type: 'consent.accept' });
    await staff(host, `players/${guest.playerId}/suspend`, { reason: 'Cliente adulterado' });
    return transport;
  },
  'vira-suspension',
);
