import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { playerDevice } from '../components/client/testing/device.ts';
import { memoryArcade } from '../party/memory.ts';
import { PILE, placeOrder, prepare, simulate } from '../party/payments/testing/buyer.ts';
import type { MemoryHost } from '../party/platform/hosts/memory.ts';
import { configure, testArcade, type Guest } from '../party/testing/arcade.ts';
import { screenStory } from './account.ts';
import { offline, stalled } from './server.ts';

export default { title: 'Account/Pix' } satisfies Meta;

/** A guest who may pay, after `arrange`. */
const story = (open: () => MemoryHost, arrange: (guest: Guest) => Promise<unknown>): StoryObj =>
  screenStory('pix', async () => {
    const { transport, guest } = await playerDevice(open());
    await arrange(await prepare(guest));
    return transport;
  });

export const Packs = screenStory('pix');
export const WithCpf = story(memoryArcade, ({ host }) =>
  configure(host, { pix: { requireCpf: true } }),
);
export const WithLimit = story(memoryArcade, (guest) =>
  guest.command({ type: 'pix.limit', centavos: 1500 }),
);
export const Pending = story(memoryArcade, (guest) => guest.command(PILE));
export const Paid = story(testArcade, async (guest) => simulate(guest, await placeOrder(guest)));
export const Expired = story(testArcade, async (guest) => {
  await placeOrder(guest);
  await guest.host.advance(30 * 60_000);
});
export const Unavailable = story(
  () => memoryArcade({ variables: { VIRA_MODE: 'production' } }),
  (guest) => guest.command(PILE),
);
export const Empty = story(memoryArcade, ({ host }) => configure(host, { pix: { packs: [] } }));
export const Loading = screenStory('pix', stalled);
export const Offline = screenStory('pix', offline);
