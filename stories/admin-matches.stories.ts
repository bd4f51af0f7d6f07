import MatchesPage from '../components/admin/matches/page.ts';
import { Duel } from '../party/arena/testing/duel.ts';
import { rule } from '../party/arena/testing/rulings.ts';
import { A_WINS } from '../party/arena/testing/table.ts';
import { pageStory } from './admin.ts';

export default { title: 'Console/Matches' };

export const ForcedMatch = pageStory(MatchesPage, async (host) => {
  const { a, b } = await (await Duel.start(host)).play(A_WINS);
  await a.guest.command({ type: 'profile.rename', nickname: 'Aninha' });
  await rule(b, 'win');
  return `#/demo/matches/${a.matchId}`;
});
