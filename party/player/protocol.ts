import { z } from 'zod';
import { arenaMail, type ArenaSummary } from '../arena/protocol.ts';
import {
  fusionCommands,
  fusionMail,
  type FusionResults,
  type FusionSummary,
} from '../fusion/protocol.ts';
import { roomId, type Party } from '../platform/party.ts';
import type { Identity } from '../platform/protocol.ts';

/** What a player may ask for. */
export const commandSchema = z.discriminatedUnion('type', [fusionCommands]);

export type Command = z.infer<typeof commandSchema>;

export const idempotencyKeySchema = z
  .string({ error: 'Send an Idempotency-Key header.' })
  .regex(/^[\x21-\x7e]{1,128}$/, 'An idempotency key is 1 to 128 visible ASCII characters.');

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('player.view') }),
  z.strictObject({
    type: z.literal('player.command'),
    key: idempotencyKeySchema,
    command: commandSchema,
  }),
  arenaMail,
  fusionMail,
]);

export interface Me {
  playerId: string;
  arena: ArenaSummary;
  fusion: FusionSummary;
}

/** What each command answers. One that is not listed answers `null`. */
export type CommandResults = FusionResults;

export interface CommandReply<Type = Command['type']> {
  result: Type extends keyof CommandResults ? CommandResults[Type] : null;
  me: Me;
}

export interface PlayerProtocol {
  party: 'player';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: { 'player.view': Me; 'player.command': CommandReply };
}

export const playerParty: Party<PlayerProtocol> = { name: 'player', calls };

export const playerRoom = ({ partner, playerId }: Identity): string => roomId(partner, playerId);
