import { errors, jwtVerify, SignJWT } from 'jose';
import type { Clock } from './clock.ts';
import { LIMITS } from './limits.ts';
import type { Identity } from './protocol.ts';
import { Refusal } from './refusal.ts';

const SECONDS = { token: LIMITS.sessionSeconds, ticket: LIMITS.ticketSeconds, credential: 60 };
const SHORTEST_SECRET = 32;

/**
 * `token` is a player's session, `ticket` opens a socket to one room, and `credential` lets the
 * server call one of its own rooms.
 */
type Kind = keyof typeof SECONDS;

export interface Address {
  party: string;
  room: string;
}

/** Signs and checks our own JWTs. The audience binds each one to its kind and its room. */
export class Tokens {
  readonly #key: Uint8Array;
  readonly #clock: Clock;

  constructor(secret: unknown, clock: Clock) {
    if (typeof secret !== 'string' || secret.length < SHORTEST_SECRET) {
      throw new Error(`Set VIRA_SECRET to at least ${SHORTEST_SECRET} random characters.`);
    }
    this.#key = new TextEncoder().encode(secret);
    this.#clock = clock;
  }

  session(who: Identity, seconds?: number): Promise<string> {
    return this.#sign('token', who, undefined, seconds);
  }

  readSession(token: string): Promise<Identity> {
    return this.#read('token', token);
  }

  ticket(who: Identity, to: Address): Promise<string> {
    return this.#sign('ticket', who, to);
  }

  readTicket(ticket: string, to: Address): Promise<Identity> {
    return this.#read('ticket', ticket, to);
  }

  credential(to: Address): Promise<string> {
    return this.#sign('credential', {}, to);
  }

  async checkCredential(credential: string, to: Address): Promise<void> {
    await this.#read('credential', credential, to);
  }

  #sign(
    kind: Kind,
    claims: object,
    to?: Address,
    seconds: number = SECONDS[kind],
  ): Promise<string> {
    return new SignJWT({ claims })
      .setProtectedHeader({ alg: 'HS256' })
      .setAudience(audience(kind, to))
      .setExpirationTime(Math.floor(this.#clock.now() / 1000) + seconds)
      .sign(this.#key);
  }

  async #read<Claims>(kind: Kind, jwt: string, to?: Address): Promise<Claims> {
    try {
      const { payload } = await jwtVerify<{ claims: Claims }>(jwt, this.#key, {
        algorithms: ['HS256'],
        audience: audience(kind, to),
        requiredClaims: ['exp'],
        currentDate: new Date(this.#clock.now()),
      });
      return payload.claims;
    } catch (error) {
      throw error instanceof errors.JWTExpired
        ? new Refusal(`expired_${kind}`, `The ${kind} has expired.`)
        : new Refusal(`invalid_${kind}`, `The ${kind} is missing, or was not issued for this.`);
    }
  }
}

const audience = (kind: Kind, to?: Address): string =>
  to ? `vira:${kind}:${to.party}/${to.room}` : `vira:${kind}`;

export const bearerOf = (request: Request): string =>
  /^Bearer (.+)$/i.exec(request.headers.get('Authorization') ?? '')?.[1] ?? '';
