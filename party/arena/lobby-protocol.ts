import { z } from 'zod';
import { nameOf, type Party } from '../platform/party.ts';
import { QUEUES } from './rules/config.ts';

export const queueSchema = z.enum(QUEUES);

/** Asks the lobby for a match. Closing the socket leaves the queue. */
export interface LobbyIntent {
  type: 'match.create';
  opponent: 'human' | 'bot';
}

export type LobbyMessage = { type: 'lobby.waiting' } | { type: 'match.create'; matchId: string };

export interface LobbyProtocol {
  party: 'lobby';
  intent: LobbyIntent;
  message: LobbyMessage;
  call: never;
  replies: object;
}

/** A lobby's id is its partner and its queue, such as `demo.classic`. */
export const lobbyParty: Party<LobbyProtocol> = {
  name: 'lobby',
  intents: z.strictObject({ type: z.literal('match.create'), opponent: z.enum(['human', 'bot']) }),
  volatile: true,
  maxSockets: 2_000,
  admits: (_, room) => queueSchema.safeParse(nameOf(room)).success,
};
