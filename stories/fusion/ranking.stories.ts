import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { showResult } from '../../components/fusion-board/prizes/claim.ts';
import { placeAt } from '../../components/fusion-board/ranking/testing/places.ts';
import { isSeasonItem } from '../../party/inbox/rules/slice.ts';
import type { Leaderboard } from '../../party/seasons/rules/leaderboard.ts';
import { untilClose } from '../../party/seasons/testing/scores.ts';
import { fusionStory } from '../kit/fusion.ts';
import { spoil, type Trouble } from '../kit/server.ts';

export default { title: 'Dragon Fusion/Ranking', component: 'fusion-board' } satisfies Meta;

export const Climbing = fusionStory('fusion-ranking >> li, tr', {
  page: 'ranking',
  prepare: placeAt(22, 24),
});

export const Prizes = fusionStory('fusion-prizes', {
  page: 'ranking',
  prepare: placeAt(3, 6),
  async act(game) {
    const reply = await game.game.client.asPlayer<Leaderboard>('/api/leaderboards/fusion');
    const feed = { board: reply.ok ? reply.value : undefined };
    game.show(() => import('../../components/fusion-board/prizes/prizes.ts'), { feed });
  },
});

export const SeasonResult = fusionStory('fusion-season-result', {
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

export const Inbox = fusionStory('fusion-inbox', {
  act: (game) => game.show(() => import('../../components/fusion-board/prizes/inbox.ts')),
});

export const Empty = fusionStory('fusion-ranking', { page: 'ranking' });

const without = (trouble: Trouble, shows: string): StoryObj =>
  fusionStory(`fusion-ranking >> ${shows}`, {
    act(game, { transport }) {
      spoil(transport, /leaderboards/, trouble);
      game.go('ranking');
    },
  });

export const Loading = without('loading', 'p.wait');
export const Offline = without('offline', '.notice');
