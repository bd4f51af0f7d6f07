import type { Meta } from '@storybook/web-components-vite';
import { isSeasonItem } from '../party/inbox/rules/slice.ts';
import { showResult } from '../components/fusion-board/prizes/claim.ts';
import { placeAt } from '../components/fusion-board/ranking/testing/places.ts';
import type { Leaderboard } from '../party/seasons/rules/leaderboard.ts';
import { untilClose } from '../party/seasons/testing/scores.ts';
import { fusionStory } from './fusion.ts';

export default { title: 'Dragon Fusion/Ranking' } satisfies Meta;

export const Climbing = fusionStory({ page: 'ranking', prepare: placeAt(22, 24) });

export const Prizes = fusionStory({
  page: 'ranking',
  prepare: placeAt(3, 6),
  async act(game) {
    const reply = await game.game.client.asPlayer<Leaderboard>('/api/leaderboards/fusion');
    const feed = { board: reply.ok ? reply.value : undefined };
    game.show(() => import('../components/fusion-board/prizes/prizes.ts'), { feed });
  },
});

export const SeasonResult = fusionStory({
  page: 'ranking',
  hasOwnClock: true,
  async prepare(guest, host) {
    await placeAt(1, 4)(guest, host);
    await host.advance(untilClose(host));
    await guest.me();
    await host.settle();
  },
  act(game) {
    const item = game.me?.inbox.items.find(isSeasonItem);
    if (item) showResult(game, item);
  },
});
