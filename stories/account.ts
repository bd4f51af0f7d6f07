import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { ScreenName } from '../components/account/screens.ts';
import '../components/account/testing/account-game.ts';
import type { Transport } from '../components/client/index.ts';
import { langOf, online } from './server.ts';

/** A story of one account screen. `arrange` makes the device, and the player that it holds. */
export const screenStory = (
  screen: ScreenName,
  arrange: () => Transport | Promise<Transport> = online,
): StoryObj => ({
  loaders: [async () => ({ transport: await arrange() })],
  render: (_, context) =>
    html`<account-game
      screen=${screen}
      lang=${langOf(context)}
      .transport=${context.loaded.transport as Transport}
    ></account-game>`,
});
