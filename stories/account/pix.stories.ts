import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { playerDevice } from '../../components/client/testing/device.ts';
import { PILE, placeOrder, prepare, simulate } from '../../party/payments/testing/buyer.ts';
import type { MemoryHost } from '../../party/platform/hosts/memory.ts';
import { configure, type Guest } from '../../party/testing/arcade.ts';
import { screenStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, server, stalled, stillServer } from '../kit/server.ts';

export default {
  title: 'Account/Pix',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

/** A guest who may pay, after `arrange`. */
const story = (open: () => MemoryHost, arrange: (guest: Guest) => Promise<unknown>): StoryObj =>
  screenStory('pix', async () => {
    const { transport, guest } = await playerDevice(open());
    await arrange(await prepare(guest));
    return transport;
  });

export const Packs = screenStory('pix');
export const WithCpf = story(server, ({ host }) => configure(host, { pix: { requireCpf: true } }));
export const WithLimit = story(server, (guest) =>
  guest.command({ type: 'pix.limit', centavos: 1500 }),
);
export const Pending = story(server, (guest) => guest.command(PILE));
export const Paid = story(stillServer, async (guest) => simulate(guest, await placeOrder(guest)));
export const Expired = story(stillServer, async (guest) => {
  await placeOrder(guest);
  await guest.host.advance(30 * 60_000);
});
export const Unavailable = story(
  () => server({ VIRA_MODE: 'production', VIRA_DEMO: '*' }),
  (guest) => guest.command(PILE),
);
export const Empty = story(server, ({ host }) => configure(host, { pix: { packs: [] } }));
export const Loading = screenStory('pix', stalled);
export const Offline = screenStory('pix', offline);
