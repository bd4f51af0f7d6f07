import { ask, Duel, matchIdOf, Seated } from '../../arena/testing/duel.ts';
import { A_WINS } from '../../arena/testing/table.ts';
import { Guest } from '../../testing/arcade.ts';

const B_WINS = 'll lc ll lc cc cl rr rl rc rr';

/** Beats a newcomer in a rated match, which is worth 100 XP. */
export async function win(guest: Guest): Promise<void> {
  const { host } = guest;
  const rival = await Guest.arrive(host);
  await ask(guest, 'human');
  const lobby = await ask(rival, 'human');
  // Each win raises the rating, and so the wait for a newcomer.
  for (let waited = 0; waited < 10 && !matchIdOf(lobby); waited++) await host.advance(1000);
  const winner = await Seated.join(guest, matchIdOf(lobby));
  const loser = await Seated.join(rival, matchIdOf(lobby));
  if (winner.isToMove) await new Duel(host, winner, loser).play(A_WINS);
  else await new Duel(host, loser, winner).play(B_WINS);
  await host.settle();
}
