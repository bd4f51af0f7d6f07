import type { Meta } from '@storybook/web-components-vite';
import { act, ask, donation, found, tamer } from '../party/clans/testing/members.ts';
import type { MemoryHost } from '../party/platform/hosts/memory.ts';
import type { Guest } from '../party/testing/arcade.ts';
import { fusionStory } from './fusion.ts';

export default { title: 'Dragon Fusion/Clan' } satisfies Meta;

async function gather(guest: Guest, host: MemoryHost): Promise<void> {
  const [ana, bia] = [await tamer(host, 'Ana', 5), await tamer(host, 'Bia')];
  await guest.grant({ asset: 'fragment-fire', amount: 6 });
  await found('Asas de Brasa', ana, bia, guest);
  await ask(ana, 'water');
  await act(ana, donation(await ask(bia), 2));
}

export const NoClan = fusionStory({ page: 'clan' });

export const JustFounded = fusionStory({
  page: 'clan',
  prepare: (guest) => found('Asas de Brasa', guest),
});

export const OneGiftFromTheChest = fusionStory({
  page: 'clan',
  config: { clan: { weeklyGoal: 3 } },
  prepare: gather,
});

export const Offline = fusionStory({
  page: 'clan',
  prepare: gather,
  act: (_, { host }) => host.stop(),
});
