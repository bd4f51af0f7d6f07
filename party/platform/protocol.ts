import type { Problem } from './rules/result.ts';

/** Every message on a socket belongs to the version that its URL names, as `?v=1`. */
export const PROTOCOL_VERSION = 1;

export interface Typed {
  type: string;
}

/** Everything that one kind of room hears and says. Use `never` for what it has none of. */
export interface Protocol {
  /** Its name in `/parties/:party/:room`. */
  party: string;
  /** From a client. */
  intent: Typed;
  /** To a client. */
  message: Typed;
  /** From another room, or from the API. */
  call: Typed;
  /** The answers to intents and calls, by type. One that is not listed answers `null`. */
  replies: object;
}

export type Reply<P extends Protocol, Type> = Type extends keyof P['replies']
  ? P['replies'][Type]
  : null;

/** What any room may send, beside its own messages. `now` is the server's clock. */
export type Frame =
  | { type: 'ready'; now: number }
  | { type: 'pong'; now: number }
  /** Asks for a sign of life. A hidden tab's timers sleep, but it still answers messages. */
  | { type: 'probe' }
  | { type: 'ack'; seq: number; result: unknown }
  | { type: 'error'; seq?: number; error: Problem }
  /** The last frame of a socket that the room refuses or sends away. */
  | { type: 'error'; closed: true; error: Problem };

/** Who a session or a ticket speaks for. */
export interface Identity {
  partner: string;
  playerId: string;
  /** The session came from a token that the partner signed. */
  signedIn?: boolean;
}
