import { partnerOf } from '../platform/party.ts';
import type { Rooms } from '../platform/rooms.ts';
import type { Entry } from '../platform/rules/chain.ts';
import { playerParty, playerRoom, type Me } from '../player/protocol.ts';
import type { Match } from './rules/match.ts';
import type { LogLine } from './rules/replay.ts';
import type { Both } from './rules/seat.ts';

/** A match as its room knows it: with the people in it, whom the rules never learn of. */
export interface Fixture {
  readonly id: string;
  readonly log: readonly Entry<LogLine>[];
  readonly match: Match;
  /** The player in each seat, or null for a bot. */
  readonly seating: Both<string | null>;
}

export const roomOfPlayer = ({ id }: Fixture, playerId: string): string =>
  playerRoom({ partner: partnerOf(id), playerId });

export const lookUp = (rooms: Rooms, fixture: Fixture, playerId: string): Promise<Me> =>
  rooms.call(playerParty, roomOfPlayer(fixture, playerId), { type: 'player.view' });
