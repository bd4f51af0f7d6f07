import { errors, jwtVerify, SignJWT } from 'jose';
import type { Clock } from './clock.ts';
import { LIMITS } from './limits.ts';
import type { Identity } from './protocol.ts';
import { Refusal } from './refusal.ts';

const SECONDS = { token: LIMITS.sessionSeconds, ticket: LIMITS.ticketSeconds, credential: 60 };
const SHORTEST_SECRET = 32;
const MOST_PROVEN = 5000;
const HMAC = { name: 'HMAC', hash: 'SHA-256' };

/**
 * `token` is a player's session, `ticket` opens a socket to one room, and `credential` lets the
 * server call one of its own rooms.
 */
type Kind = keyof typeof SECONDS;

export interface Address {
  party: string;
  room: string;
}

/** Signs and checks our own JWTs. The audience binds each one to its kind, and a ticket to its room. */
export class Tokens {
  readonly #secret: string;
  readonly #clock: Clock;
  /** Tokens that have passed. The same one comes many times, and checking it costs more than a move. */
  readonly #proven = new Map<string, { claims: object; until: number }>();
  #imported?: CryptoKey;
  #credential?: { jwt: string; until: number };

  constructor(secret: unknown, clock: Clock) {
    if (typeof secret !== 'string' || secret.length < SHORTEST_SECRET) {
      throw new Error(`Set VIRA_SECRET to at least ${SHORTEST_SECRET} random characters.`);
    }
    this.#secret = secret;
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

  /** It never leaves the server, so one serves every room for the first half of its life. */
  async credential(): Promise<string> {
    const now = this.#clock.now();
    if (!this.#credential || now >= this.#credential.until) {
      const until = now + (SECONDS.credential * 1000) / 2;
      this.#credential = { jwt: await this.#sign('credential', {}), until };
    }
    return this.#credential.jwt;
  }

  async checkCredential(credential: string): Promise<void> {
    await this.#read('credential', credential);
  }

  /** The key is kept, and not its promise: on workerd a promise belongs to the request that made it. */
  async #key(): Promise<CryptoKey> {
    return (this.#imported ??= await crypto.subtle.importKey(
      'raw',
      new TextEncoder().encode(this.#secret),
      HMAC,
      false,
      ['sign', 'verify'],
    ));
  }

  async #sign(
    kind: Kind,
    claims: object,
    to?: Address,
    seconds: number = SECONDS[kind],
  ): Promise<string> {
    return new SignJWT({ claims })
      .setProtectedHeader({ alg: 'HS256' })
      .setAudience(audience(kind, to))
      .setExpirationTime(Math.floor(this.#clock.now() / 1000) + seconds)
      .sign(await this.#key());
  }

  async #read<Claims>(kind: Kind, jwt: string, to?: Address): Promise<Claims> {
    const seen = `${audience(kind, to)} ${jwt}`;
    const proven = this.#proven.get(seen);
    if (proven && this.#clock.now() < proven.until) return { ...proven.claims } as Claims;
    try {
      const { payload } = await jwtVerify<{ claims: Claims & object }>(jwt, await this.#key(), {
        algorithms: ['HS256'],
        audience: audience(kind, to),
        requiredClaims: ['exp'],
        currentDate: new Date(this.#clock.now()),
      });
      if (this.#proven.size >= MOST_PROVEN) this.#proven.clear();
      this.#proven.set(seen, { claims: { ...payload.claims }, until: (payload.exp ?? 0) * 1000 });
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
