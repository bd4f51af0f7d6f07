import { SignJWT, type JWTPayload } from 'jose';
import {
  audienceOf,
  partnerParty,
  partnerRoom,
  settingsFor,
  type PartnerKey,
} from '../../partners/protocol.ts';
import type { MemoryHost } from '../../platform/hosts/memory.ts';
import { Guest, http } from '../../testing/arcade.ts';
import type { Claims, IssuedCode } from '../protocol.ts';

const SECRET = 'what-the-partner-of-these-tests-signs-with';

/** For the `keys` of a partner's record. */
export const TEST_KEYS: PartnerKey[] = [{ kid: 'test', alg: 'HS256', secret: SECRET }];

/** A token as a partner's login signs it: for `ana` and ten minutes, unless the claims differ. */
export function partnerToken(
  claims: Claims & JWTPayload = {},
  { partner = 'demo', now = Date.now() } = {},
): Promise<string> {
  const exp = Math.floor(now / 1000) + 600;
  return new SignJWT({ sub: 'ana', aud: audienceOf(partner), exp, ...claims })
    .setProtectedHeader({ alg: 'HS256', kid: 'test' })
    .sign(new TextEncoder().encode(SECRET));
}

/** Gives the partner its keys, if it has none, and keeps its other settings. */
export async function allowSignIn(host: MemoryHost, partner = 'demo'): Promise<void> {
  const { config } = await settingsFor(host.rooms, partner);
  if (config.canSignIn) return;
  const call = { type: 'partner.amend', by: { actor: 'operator' }, keys: TEST_KEYS } as const;
  await host.rooms.call(partnerParty, partnerRoom(partner), call);
  host.runtime.cache.clear();
}

/** A token that this host accepts now, for an element's `token`. */
export async function tokenFor(
  host: MemoryHost,
  claims: Claims & JWTPayload = {},
  partner = 'demo',
): Promise<string> {
  await allowSignIn(host, partner);
  return partnerToken(claims, { partner, now: host.clock.now() });
}

/** Signs in from a guest's session. Each guest is a subject of their own, unless `sub` is given. */
export async function signIn(guest: Guest, claims: Claims & JWTPayload = {}): Promise<Guest> {
  const { host, partner, playerId } = guest;
  const token = await tokenFor(host, { sub: `user-${playerId}`, ...claims }, partner);
  const { body } = await guest.http('/api/session', { partner, token });
  if (body.error) throw new Error(body.error.message);
  return new Guest(host, body.playerId as string, body.token as string, partner);
}

/** A new player who has signed in. */
export async function signedIn(host: MemoryHost, claims: Claims & JWTPayload = {}): Promise<Guest> {
  return signIn(await Guest.arrive(host), claims);
}

/** Makes a guest recoverable, and gives the code. */
export async function saveRecoveryCode(guest: Guest): Promise<string> {
  const { body } = await guest.http('/api/me/recovery-code', {});
  const { code, serial } = body as unknown as IssuedCode;
  const { error } = await guest.command({ type: 'profile.confirm-code', serial }, `code-${serial}`);
  if (error) throw new Error(error.message);
  return code;
}

export const restore = (
  host: MemoryHost,
  code: string,
  partner = 'demo',
): ReturnType<typeof http> => http(host, '/api/session/restore', { partner, code });
