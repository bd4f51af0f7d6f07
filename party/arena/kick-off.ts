import { requireOn, settingsFor } from '../partners/protocol.ts';
import { roomId } from '../platform/party.ts';
import { unwrap } from '../platform/refusal.ts';
import type { Rooms } from '../platform/rooms.ts';
import type { Chance } from '../platform/rules/chance.ts';
import { matchParty, type MatchProtocol } from './protocol.ts';

type Terms = Omit<Extract<MatchProtocol['call'], { type: 'match.open' }>, 'type' | 'config'>;

/**
 * Opens a match by the partner's present rules, and gives its id. Seat the players only afterwards:
 * if that fails, nobody shows up, so the match ends void and frees whoever was seated. The other
 * order could tie a player to nothing for good.
 */
export async function openMatch(
  rooms: Rooms,
  chance: Chance,
  partner: string,
  terms: Terms,
): Promise<string> {
  const { config } = await settingsFor(rooms, partner);
  unwrap(requireOn(config, 'arena'));
  const matchId = roomId(partner, chance.hex(16));
  await rooms.call(matchParty, matchId, { type: 'match.open', config: config.arena, ...terms });
  return matchId;
}
