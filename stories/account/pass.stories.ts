import type { Meta } from '@storybook/web-components-vite';
import type { Transport } from '../../components/client/index.ts';
import { playerDevice } from '../../components/client/testing/device.ts';
import { win } from '../../party/pass/testing/win.ts';
import { SEASON_MS } from '../../party/seasons/rules/calendar.ts';
import { screenStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, stalled, stillServer } from '../kit/server.ts';

export default {
  title: 'Account/Pass',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

async function afterTwoWins(absenceMs = 0): Promise<Transport> {
  const { transport, guest } = await playerDevice(stillServer());
  await win(guest);
  await win(guest);
  await guest.host.advance(absenceMs);
  return transport;
}

export const NewSeason = screenStory('pass');

export const RewardsWaiting = screenStory('pass', afterTwoWins);

export const LeftFromLastSeason = screenStory('pass', () => afterTwoWins(SEASON_MS));

export const Loading = screenStory('pass', stalled);

export const Offline = screenStory('pass', offline);
