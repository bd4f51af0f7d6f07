import type { Context } from 'hono';
import { directoryParty, entryFor, type SignedInSession } from '../identity/protocol.ts';
import { keysInForce, partnerParty, partnerRoom } from '../partners/protocol.ts';
import { playerKey, serverFull } from '../platform/admission.ts';
import { censusOf } from '../platform/census.ts';
import { Refusal } from '../platform/refusal.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { playerOf, type Api } from './context.ts';
import { readPartnerToken } from './partner-token.ts';

/** How long a session outlasts its partner's token: by default, more than a match or a Pix. */
const GRACE_MS = 2 * 60 * 60_000;
/** A token that lives longer is checked again after this, against the keys of that day. */
const LONGEST_TRUST_MS = 24 * 60 * 60_000;
/** An erased holder, then a guest who is taken, then a new player, who always accepts. */
const ATTEMPTS = 3;

/**
 * Exchanges a partner's token for a session. The directory decides first which player a subject
 * has, and the player is told second. Every sign-in does both, so it finishes one that crashed.
 */
export async function signIn(
  c: Context<Api>,
  partner: string,
  partnerToken: string,
): Promise<SignedInSession> {
  const { rooms, runtime } = c.var;
  const keys = await rooms.cached(partnerParty, partnerRoom(partner), { type: 'partner.keys' });
  const now = runtime.clock.now();
  const { subject, claims, expiresAt } = await readPartnerToken(partnerToken, {
    partner,
    keys: keysInForce(keys, now),
    now,
  });
  const { room, key } = entryFor(partner, 'subject', subject);
  const census = censusOf(runtime);
  if (census.isFull) {
    // The session is kept only in a page's memory, so a reload in the middle of a match comes here.
    const playerId = await rooms.call(directoryParty, room, { type: 'directory.find', key });
    if (!playerId || !census.playing.has(playerKey({ partner, playerId }))) throw serverFull();
  }
  let guest = await guestOf(c, partner);

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const value = guest ?? runtime.chance.hex(16);
    const playerId = await rooms.call(directoryParty, room, {
      type: 'directory.claim',
      key,
      value,
    });
    const who = { partner, playerId, signedIn: true };
    try {
      await rooms.call(playerParty, playerRoom(who), { type: 'profile.link', subject, claims });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'player_taken')) throw error;
      // That refusal is for good, so the subject is free to have another player.
      await rooms.call(directoryParty, room, { type: 'directory.release', key, value: playerId });
      if (playerId === guest) guest = undefined;
      continue;
    }
    // This hands over what the partner granted before the first visit.
    await rooms.call(directoryParty, room, { type: 'directory.confirm', key, value: playerId });
    const tokenMsLeft = expiresAt - now;
    const seconds = Math.ceil((Math.min(tokenMsLeft, LONGEST_TRUST_MS) + GRACE_MS) / 1000);
    const token = await runtime.tokens.session(who, seconds);
    return { token, playerId, tookGuest: playerId === guest, tokenMsLeft };
  }
  throw new Refusal('unavailable', 'This player changed during the sign-in. Try again.');
}

/** A stale session on the device must not keep anyone from signing in. */
async function guestOf(c: Context<Api>, partner: string): Promise<string | undefined> {
  const who = await playerOf(c).catch(() => undefined);
  return who?.partner === partner && !who.signedIn ? who.playerId : undefined;
}
