import type { Meta } from '@storybook/web-components-vite';
import { Duel } from '../../party/arena/testing/duel.ts';
import { rule } from '../../party/arena/testing/rulings.ts';
import { A_WINS } from '../../party/arena/testing/table.ts';
import { emptyStory, pageStory } from '../kit/console.ts';

export default { title: 'Console/Matches' } satisfies Meta;

export const ForcedMatch = pageStory('matches', 'admin-match-log', async (host) => {
  const { a, b } = await (await Duel.start(host)).play(A_WINS);
  await a.guest.command({ type: 'profile.rename', nickname: 'Aninha' });
  await rule(b, 'win');
  return `#/demo/matches/${a.matchId}`;
});

export const List = pageStory('matches', 'admin-matches >> tbody tr', async (host) => {
  await (await Duel.start(host)).play(A_WINS);
  await host.settle();
});

export const Empty = emptyStory('matches');
