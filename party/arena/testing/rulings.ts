import { http, OPERATOR, type Answer } from '../../testing/arcade.ts';
import type { Seated } from './duel.ts';

export const MATCHES = '/api/admin/partners/demo/matches';

/** Rules on a player's match as the operator. The result is named from that player's side. */
export async function rule(
  { guest: { host }, matchId, view }: Seated,
  result: 'win' | 'loss' | 'draw' | 'void',
  key: string = crypto.randomUUID(),
): Promise<Answer> {
  const seat = view.you?.seat ?? 0;
  const verdicts = { win: `seat-${seat}`, loss: `seat-${1 - seat}`, draw: 'draw', void: 'void' };
  const body = { verdict: verdicts[result], reason: 'Ticket 42' };
  const headers = { ...OPERATOR, 'Idempotency-Key': key };
  const answer = await http(host, `${MATCHES}/${matchId}/rulings`, body, headers);
  await host.settle();
  return answer;
}
