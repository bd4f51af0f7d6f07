import { lobbyFor } from '../../arena/protocol.ts';
import { settingsFor } from '../../partners/protocol.ts';
import { roomId } from '../../platform/party.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Rooms } from '../../platform/rooms.ts';
import { playerParty, playerRoom } from '../../player/protocol.ts';

const problem = { code: 'player_suspended', message: 'This player is suspended.' };

/**
 * Closes a suspended player's sockets wherever they play; their own room has closed its own.
 * Sockets are not stored, so this needs no outbox: a room that restarts has none to close.
 */
export async function expel(rooms: Rooms, partner: string, playerId: string): Promise<void> {
  const seen = await rooms
    .call(playerParty, playerRoom({ partner, playerId }), { type: 'player.inspect' })
    .catch((error: unknown) => {
      if (!(error instanceof Refusal && error.code === 'player_erased')) throw error;
    });
  if (!seen) return;
  const { arena, ladder, clan } = seen.me;
  const { lanes } = (await settingsFor(rooms, partner)).config;
  const places = [
    ...Object.keys(ladder.ratings).map((queue) => ({
      party: 'lobby',
      room: lobbyFor(roomId(partner, queue), playerId, lanes.lobby),
    })),
    { party: 'match', room: arena.liveMatch },
    { party: 'run', room: seen.standing.liveRun?.runId },
    { party: 'clan', room: clan.membership && roomId(partner, clan.membership.code) },
  ];
  const call = { type: 'room.expel', playerId, problem };
  await Promise.all(
    places.flatMap(({ party, room }) => (room ? [rooms.send({ party, room }, { call })] : [])),
  );
}
