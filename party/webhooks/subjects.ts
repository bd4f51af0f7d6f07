import type { Rooms } from '../platform/rooms.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import type { WebhookEvent } from './events.ts';
import type { Player } from './rules/mail.ts';

/** Asks each player's own room for their subject, which an erasure therefore takes at once. */
export async function withSubjects(
  rooms: Rooms,
  partner: string,
  event: WebhookEvent,
): Promise<WebhookEvent> {
  const named = structuredClone(event);
  await Promise.all(
    playersIn(named).map(async (player) => {
      const room = playerRoom({ partner, playerId: player.id });
      player.subject = await rooms.call(playerParty, room, { type: 'player.subject' });
    }),
  );
  return named;
}

function playersIn({ data }: WebhookEvent): Player[] {
  if ('leaders' in data) return data.leaders.flatMap(({ player }) => player ?? []);
  return 'player' in data ? [data.player] : [];
}
