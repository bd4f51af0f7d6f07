import { z, type ZodType } from 'zod';
import type { Identity, Protocol } from './protocol.ts';

/** One kind of room: its name, its schemas, and who may come in. */
export interface Party<P extends Protocol = Protocol> {
  name: P['party'];
  /** Without these, its rooms take no sockets. */
  intents?: ZodType<P['intent']>;
  /** Without these, its rooms take no calls. */
  calls?: ZodType<P['call']>;
  /** Its sockets need no ticket: knowing the room's id is enough. */
  open?: boolean;
  /** Its rooms keep everything in memory, and never touch the host's storage. */
  volatile?: boolean;
  /** Each room is a game with something at stake, whose players are let in even when the server is full. */
  isGame?: boolean;
  maxSockets?: number;
  /** Narrows who gets a ticket. Any player of the room's partner does, otherwise. */
  admits?: (who: Identity, room: string) => boolean;
}

export const partnerIdSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,31}$/, 'Use up to 32 lower-case letters, digits and hyphens');

export const playerIdSchema = z.string().regex(/^[0-9a-f]{32}$/, 'Not a player id');

export const roomIdSchema = z
  .string()
  .regex(
    /^[a-z0-9][a-z0-9-]{0,31}\.[a-z0-9-]{1,64}$/,
    "A room's id is a partner's id, a dot and a name, in lower-case letters, digits and hyphens",
  );

/** Every room's id begins with its partner, so nothing crosses from one partner to another. */
export const roomId = (partner: string, name: string): string => `${partner}.${name}`;

export const partnerOf = (room: string): string => room.slice(0, room.indexOf('.'));

export const nameOf = (room: string): string => room.slice(room.indexOf('.') + 1);
