import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { Transport } from '../components/client/index.ts';
import { device, playerDevice } from '../components/client/testing/device.ts';
import { allowSignIn, saveRecoveryCode, tokenFor } from '../party/identity/testing/sign-in.ts';
import { memoryArcade } from '../party/memory.ts';
import type { Guest } from '../party/testing/arcade.ts';
import { screenStory } from './account.ts';
import { langOf, offline, stalled } from './server.ts';

export default { title: 'Account/Profile' } satisfies Meta;

const guestWho = (act: (guest: Guest) => Promise<unknown>) => async (): Promise<Transport> => {
  const { transport, guest } = await playerDevice(memoryArcade());
  await act(guest);
  return transport;
};

const tokenStory = (claims: Parameters<typeof tokenFor>[1]): StoryObj => ({
  loaders: [
    async () => {
      const host = memoryArcade();
      return { transport: device(host), token: await tokenFor(host, claims) };
    },
  ],
  render: (_, context) =>
    html`<account-game
      screen="profile"
      lang=${langOf(context)}
      token=${context.loaded.token as string}
      .transport=${context.loaded.transport as Transport}
    ></account-game>`,
});

export const NewGuest = screenStory('profile');
export const GuestWhoCanSignIn = screenStory(
  'profile',
  guestWho(({ host }) => allowSignIn(host)),
);
export const SignedIn = tokenStory({ nickname: 'Marta 10' });
export const ExpiredToken = tokenStory({ exp: 1 });
export const Loading = screenStory('profile', stalled);
export const Offline = screenStory('profile', offline);
export const NewCode = screenStory('recovery');
export const SavedCode = screenStory('recovery', guestWho(saveRecoveryCode));
export const Restore = screenStory('restore');
