import { z } from 'zod';
import { nameOf, type Party } from '../platform/party.ts';
import { laneOf, roomOfLane } from '../platform/rules/lanes.ts';
import { QUEUES } from './rules/config.ts';
import { BOT_LEVELS } from './rules/match.ts';

export const queueSchema = z.enum(QUEUES);

const create = z.literal('match.create');

const lobbyIntents = z.discriminatedUnion('opponent', [
  z.strictObject({ type: create, opponent: z.enum(['human', 'friend']) }),
  z.strictObject({
    type: create,
    opponent: z.literal('bot'),
    level: z.enum(BOT_LEVELS).optional(),
  }),
]);

/** Asks for a match. Closing the socket leaves the queue. */
export type LobbyIntent = z.infer<typeof lobbyIntents>;

/** The new match, or the player's live one. */
export interface MatchCreated {
  type: 'match.create';
  matchId: string;
}

export type LobbyMessage =
  { type: 'lobby.waiting' } | { type: 'invite.create'; code: string } | MatchCreated;

export interface LobbyProtocol {
  party: 'lobby';
  intent: LobbyIntent;
  message: LobbyMessage;
  call: never;
  replies: object;
}

/** A player always gets the same lane of a queue, so their second tab finds their first. */
export const lobbyFor = (queueRoom: string, playerId: string, lanes: number): string =>
  roomOfLane(queueRoom, laneOf(playerId, lanes));

/** A ticket is asked for a partner and a queue, such as `demo.classic`, and names a lane of it. */
export const lobbyParty: Party<LobbyProtocol> = {
  name: 'lobby',
  intents: lobbyIntents,
  volatile: true,
  maxSockets: 2_000,
  admits: (_, room) => queueSchema.safeParse(nameOf(room)).success,
};
