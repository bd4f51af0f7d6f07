import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { SCREENS } from '../../components/account/screens.ts';
import { device, playerDevice } from '../../components/client/testing/device.ts';
import { Operator, redeemer } from '../../party/catalogue/testing/operator.ts';
import { allowSignIn, tokenFor } from '../../party/identity/testing/sign-in.ts';
import type { MemoryHost } from '../../party/platform/hosts/memory.ts';
import { dialogStory, screenStory, type Arrange } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, stalled, stillServer } from '../kit/server.ts';

export default {
  title: 'Account/Catalogue',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

const guestStory = (arrange: (host: MemoryHost) => unknown): StoryObj =>
  screenStory('catalogue', async () => {
    const host = stillServer();
    await allowSignIn(host);
    await arrange(host);
    return (await playerDevice(host)).transport;
  });

/** With a request in each state, and enough left for one more. */
const regular: Arrange = async () => {
  const host = stillServer();
  const operator = new Operator(host);
  const ana = await redeemer(host, 1800, 'ana');
  await ana.command({ type: 'catalogue.redeem', item: 'sample-shirt', price: 800 });
  for (const { id } of await operator.requests()) await operator.decide(id, 'refuse');
  await ana.command({ type: 'catalogue.redeem', item: 'sample-shirt', price: 800 });
  await ana.command({ type: 'catalogue.redeem', item: 'sample-cinema', price: 300 });
  return { ...device(host), token: await tokenFor(host, { sub: 'ana' }) };
};

export const SignedIn = screenStory('catalogue', regular);

export const Requests = dialogStory(SCREENS.catalogue, 'vira-requests >> li', regular, () => ({
  tab: 'requests',
}));

export const Guest = guestStory(() => undefined);

export const Empty = guestStory(async (host) => {
  const operator = new Operator(host);
  const { rows: items } = await operator.send('GET', '/items');
  for (const { id, kind } of items as { id: string; kind: string }[]) {
    await operator.put(id, { kind, listed: false });
  }
});

export const Failed = guestStory((host) => host.unreachable.add('catalogue'));
export const Loading = screenStory('catalogue', stalled);
export const Offline = screenStory('catalogue', offline);
