import type { Meta } from '@storybook/web-components-vite';
import type { Transport } from '../../components/client/index.ts';
import { device, playerDevice } from '../../components/client/testing/device.ts';
import { allowSignIn, saveRecoveryCode, tokenFor } from '../../party/identity/testing/sign-in.ts';
import type { Guest } from '../../party/testing/arcade.ts';
import { type Arrange, screenStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, server, stalled } from '../kit/server.ts';

export default {
  title: 'Account/Profile',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

const guestWho = (act: (guest: Guest) => Promise<unknown>) => async (): Promise<Transport> => {
  const { transport, guest } = await playerDevice(server());
  await act(guest);
  return transport;
};

const bearer =
  (claims: Parameters<typeof tokenFor>[1]): Arrange =>
  async () => {
    const host = server();
    return { ...device(host), token: await tokenFor(host, claims) };
  };

export const NewGuest = screenStory('profile');
export const GuestWhoCanSignIn = screenStory(
  'profile',
  guestWho(({ host }) => allowSignIn(host)),
);
export const SignedIn = screenStory('profile', bearer({ nickname: 'Marta 10' }));
export const ExpiredToken = screenStory('profile', bearer({ exp: 1 }), '.notice');
export const Loading = screenStory('profile', stalled);
export const Offline = screenStory('profile', offline);
export const NewCode = screenStory('recovery');
export const SavedCode = screenStory('recovery', guestWho(saveRecoveryCode));
export const Restore = screenStory('restore');
