import type { Answer } from '../../testing/arcade.ts';
import type { Booster } from '../rules/intent.ts';
import type { Player } from './player.ts';

/** Uses a booster at the present turn, from the stock unless `changes` name another payment. */
export async function boost(
  { guest, runId, view, host }: Player,
  booster: Booster,
  changes: object = {},
  key?: string,
): Promise<Answer['body']> {
  const command = { type: 'booster.use', runId, turn: view.turn, booster, ...changes };
  const answer = await guest.command(command, key);
  await host.settle();
  return answer;
}
