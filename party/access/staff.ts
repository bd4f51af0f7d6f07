import { Refusal } from '../platform/refusal.ts';
import type { Rooms } from '../platform/rooms.ts';
import type { Chance } from '../platform/rules/chance.ts';
import { digest } from '../platform/rules/digest.ts';
import type { Runtime } from '../platform/runtime.ts';
import { bearerOf } from '../platform/tokens.ts';
import { REGISTRY_ROOM, registryParty } from '../registry/protocol.ts';
import { clientAddress } from '../platform/client-address.ts';
import { Limiter } from '../platform/limiter.ts';

export interface Staff {
  actor: string;
  /** An API key's. The operator has none, and sees them all. */
  partner?: string;
}

const IS_API_KEY = /^vira_[0-9a-f]{12}_[0-9a-f]{64}$/;

const failures = new Limiter({ burst: 10, everyMs: 6000, clients: 10_000 });

/** The key begins with its id, so that one found in a log can be told apart and revoked. */
export function drawApiKey(chance: Chance): { id: string; key: string; hash: string } {
  const id = chance.hex(6);
  const key = `vira_${id}_${chance.hex(32)}`;
  return { id, key, hash: digest(key) };
}

/**
 * Whose credential a request carries. A client that has failed too often is refused even the right
 * token, or it could go on guessing and tell by the answer. A key is past guessing, so a good one
 * always works, whatever another partner at its address has tried.
 */
export async function staffOf(request: Request, runtime: Runtime, rooms: Rooms): Promise<Staff> {
  const bearer = bearerOf(request);
  const isKey = IS_API_KEY.test(bearer);
  // Counted apart, so that the operator is not locked out by a backend with a revoked key at the
  // same address, nor by some other site that is open in their browser.
  const isForeign = request.headers.get('Sec-Fetch-Site') === 'cross-site';
  const client = [clientAddress(request, runtime), isKey, isForeign].join(' ');
  const isGuess = bearer !== '' && !(await isPlayers(bearer, runtime));

  const holder = isKey ? await holderOf(bearer, rooms) : undefined;
  if (holder) return holder;
  if (isGuess) {
    const seconds = Math.ceil(failures.waitMs(runtime, client) / 1000);
    if (seconds > 0) {
      throw new Refusal('rate_limited', `Too many failed attempts. Try again in ${seconds} s.`);
    }
    // The token is judged with no pause after the limit, so guesses sent at once are all counted.
    const staff = operatorIf(bearer, runtime);
    if (staff) return staff;
    failures.count(runtime, client);
  }
  throw new Refusal('invalid_token', "This route needs the operator's token or an API key.");
}

const isPlayers = (bearer: string, { tokens }: Runtime): Promise<boolean> =>
  tokens.readSession(bearer).then(Boolean, () => false);

/** With no token configured, nobody is the operator. */
function operatorIf(bearer: string, runtime: Runtime): Staff | undefined {
  const token = runtime.variable('VIRA_ADMIN_TOKEN');
  // Digests are compared, so the time that it takes says nothing about the token.
  return token && digest(bearer) === digest(token) ? { actor: 'operator' } : undefined;
}

/** Never cached, so a revoked key fails on its very next request, in every process. */
async function holderOf(bearer: string, rooms: Rooms): Promise<Staff | undefined> {
  const call = { type: 'registry.identify', hash: digest(bearer) } as const;
  const key = await rooms.call(registryParty, REGISTRY_ROOM, call);
  return key ? { actor: `key:${key.id}`, partner: key.partner } : undefined;
}
