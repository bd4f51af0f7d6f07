import type { Meta } from '@storybook/web-components-vite';
import { act, ask, donation, found, tamer } from '../../party/clans/testing/members.ts';
import type { MemoryHost } from '../../party/platform/hosts/memory.ts';
import type { Guest } from '../../party/testing/arcade.ts';
import { fusionStory } from '../kit/fusion.ts';
import { found as drawnPart } from '../kit/screen.ts';

export default { title: 'Dragon Fusion/Clan', component: 'fusion-board' } satisfies Meta;

async function gather(guest: Guest, host: MemoryHost): Promise<void> {
  const [ana, bia] = [await tamer(host, 'Ana', 5), await tamer(host, 'Bia')];
  await guest.grant({ asset: 'fragment-fire', amount: 6 });
  await found('Asas de Brasa', ana, bia, guest);
  await ask(ana, 'water');
  await act(ana, donation(await ask(bia), 2));
}

const founder = (guest: Guest): Promise<unknown> => found('Asas de Brasa', guest);

export const NoClan = fusionStory('fusion-clan', { page: 'clan' });

export const JustFounded = fusionStory('fusion-clan', {
  page: 'clan',
  prepare: founder,
});

export const OneGiftFromTheChest = fusionStory('fusion-clan', {
  page: 'clan',
  config: { clan: { weeklyGoal: 3 } },
  prepare: gather,
});

export const Offline = fusionStory('vira-connection >> .notice', {
  page: 'clan',
  prepare: gather,
  async act(game, { host }) {
    await drawnPart(game.game, 'fusion-clan >> .meter');
    host.stop();
  },
});

export const Founding = fusionStory('fusion-clan-founding', {
  page: 'clan',
  act: (game) => game.show(() => import('../../components/fusion-board/clan/founding.ts')),
});

export const Asking = fusionStory('fusion-clan-asking', {
  page: 'clan',
  prepare: founder,
  act: (game) => game.show(() => import('../../components/fusion-board/clan/asking.ts')),
});

export const Leaving = fusionStory('fusion-clan-leaving', {
  page: 'clan',
  prepare: founder,
  act: (game) =>
    game.show(() => import('../../components/fusion-board/clan/leaving.ts'), { isLast: true }),
});

export const WeeklyChest = fusionStory('fusion-clan-prize >> .primary', {
  page: 'clan',
  config: { clan: { weeklyGoal: 2 } },
  async prepare(guest, host) {
    const ana = await tamer(host, 'Ana');
    await guest.grant({ asset: 'fragment-fire', amount: 6 });
    await found('Asas de Brasa', ana, guest);
    await act(guest, donation(await ask(ana), 2));
    await host.settle();
  },
  act: (game) =>
    game.show(() => import('../../components/fusion-board/clan/prize.ts'), {
      week: game.me?.clan.chests[0],
    }),
});
