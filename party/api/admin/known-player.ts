import { z } from 'zod';
import { rowOf } from '../../lists/protocol.ts';
import type { PlayerRow } from '../../moderation/protocol.ts';
import { playerIdSchema } from '../../platform/party.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Rooms } from '../../platform/rooms.ts';
import { playerRoom } from '../../player/protocol.ts';

export const PLAYER_PATH = '/api/admin/partners/:partner/players/:playerId';

export const playerParams = z.object({ playerId: playerIdSchema });

export interface AboutPlayer {
  rooms: Rooms;
  partner: string;
  params: { playerId: string };
}

/** The list is asked first, so that an id that is nobody's wakes no room. */
export async function knownPlayer({
  rooms,
  partner,
  params: { playerId },
}: AboutPlayer): Promise<{ room: string; row: PlayerRow }> {
  const row = await rowOf<PlayerRow>(rooms, partner, 'players', playerId);
  if (!row) throw new Refusal('not_found', 'No player has this id.');
  return { room: playerRoom({ partner, playerId }), row };
}
