import { Duel } from '../../arena/testing/duel.ts';
import { A_WINS } from '../../arena/testing/table.ts';
import { Guest } from '../../testing/arcade.ts';

const B_WINS = 'll lc ll lc cc cl rr rl rc rr';

/** Beats a newcomer in a rated match, which is worth 100 XP. */
export async function win(guest: Guest): Promise<void> {
  const duel = await Duel.between([guest, await Guest.arrive(guest.host)]);
  await duel.play(duel.a.guest === guest ? A_WINS : B_WINS);
  await guest.host.settle();
}
