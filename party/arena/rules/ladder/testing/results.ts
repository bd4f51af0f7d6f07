import { playerParty, playerRoom } from '../../../../player/protocol.ts';
import type { Guest } from '../../../../testing/arcade.ts';
import { DEFAULT_CONFIG } from '../../config.ts';
import type { Settlement } from '../../settlement.ts';

let matches = 0;

/** Tells a player's room of a match, as a match room would: by default a rated 4-2 win. */
export async function finishMatch(
  guest: Guest,
  changes: Partial<Settlement> = {},
  rivalRating = 1500,
): Promise<string> {
  const matchId = `${guest.partner}.past${++matches}`;
  const rating = { rating: rivalRating, deviation: 80, volatility: 0.06 };
  const settlement: Settlement = {
    seat: 0,
    revision: 0,
    kind: changes.bot ? 'bot' : 'rated',
    queue: 'classic',
    result: 'win',
    score: { you: 4, opponent: 2 },
    prizes: DEFAULT_CONFIG.prizes,
    rival: changes.bot ? null : { pair: matchId, bothSignedIn: false, rating },
    bot: null,
    spent: [],
    ...changes,
  };
  const { host } = guest;
  const room = playerRoom(guest);
  await host.rooms.call(playerParty, room, {
    type: 'arena.seat',
    matchId,
    queue: settlement.queue,
  });
  await host.rooms.call(playerParty, room, { type: 'arena.settle', matchId, ...settlement });
  await host.settle();
  return matchId;
}
