import { accountOf, censusOf, type Visit } from './census.ts';
import { clientAddress, isLocal } from './client-address.ts';
import { Limiter } from './limiter.ts';
import { OPEN_SOCKETS, RATES } from './limits.ts';
import { roomId } from './party.ts';
import type { Identity } from './protocol.ts';
import { Refusal } from './refusal.ts';
import type { Runtime } from './runtime.ts';

// Whom the server turns away: a client that asks too much, and newcomers while it is full.

/** Clients remembered for each rate. One who is forgotten only gets a whole burst again. */
const REMEMBERED = 20_000;

type Counted = keyof typeof RATES;
const limiters = new Map<Counted, Limiter>();

export const serverFull = (): Refusal =>
  new Refusal('server_full', 'The server is full. Try again shortly.');

/** Call it before anything that begins a session, a match or a run. */
export function refuseIfFull(runtime: Runtime): void {
  if (censusOf(runtime).isFull) throw serverFull();
}

export const playerKey = ({ partner, playerId }: Identity): string => roomId(partner, playerId);

/** A new process knows nobody, so a game that outlived the last one says whom it is waiting for. */
export function keepPlaceFor(runtime: Runtime, who: Identity): void {
  censusOf(runtime).playing.touch(playerKey(who));
}

/** The address that a request counts against, or nothing if its client has no limits. */
export function limitedAddress(request: Request, runtime: Runtime): string | undefined {
  const setting = runtime.variable('VIRA_CLIENT_LIMITS');
  if (setting === 'off') return undefined;
  const address = clientAddress(request, runtime);
  const isAll = setting === 'on' || runtime.variable('VIRA_MODE') === 'production';
  return isAll || !isLocal(address) ? address : undefined;
}

/** Counts one against a client's rate, or refuses it. A refusal is not counted. */
export function spend(runtime: Runtime, what: Counted, client: string): void {
  const { burst, perSecond, name } = RATES[what];
  const limiter =
    limiters.get(what) ?? new Limiter({ burst, everyMs: 1000 / perSecond, clients: REMEMBERED });
  limiters.set(what, limiter);
  const seconds = Math.ceil(limiter.waitMs(runtime, client) / 1000);
  if (seconds > 0) throw new Refusal('rate_limited', `Too many ${name}.`, seconds);
  limiter.count(runtime, client);
}

/**
 * A full server takes only the sockets of games under way, and those to their players' own rooms.
 * A game that is awake has begun, though its players may have yet to arrive.
 */
export function requireSpace(runtime: Runtime, { party, room, player = '' }: Visit): void {
  const census = censusOf(runtime);
  if (!census.isFull) return;
  const isPlaying = census.playing.has(player);
  const isIn = party.isGame
    ? isPlaying || census.isAwake(party.name, room)
    : isPlaying && room === player;
  if (!isIn || census.isExhausted) throw serverFull();
}

export function visitOf(
  runtime: Runtime,
  request: Request,
  { party, room, who }: Pick<Visit, 'party' | 'room'> & { who?: Identity },
): Visit {
  return { party, room, address: limitedAddress(request, runtime), player: who && playerKey(who) };
}

/** A player who is coming back to a game never pays for the others at the same address. */
export function admitVisit(runtime: Runtime, visit: Visit): void {
  requireSpace(runtime, visit);
  const { party, address, player } = visit;
  if (!address) return;
  const { playing, clients } = censusOf(runtime);
  const take = (kind: keyof typeof OPEN_SOCKETS, client: string): void => {
    const account = accountOf(party, client);
    if (clients.holdsOn(account) >= OPEN_SOCKETS[kind]) {
      throw new Refusal('rate_limited', `This ${kind} has too many sockets open.`);
    }
    spend(runtime, `${kind}Sockets`, account);
  };
  if (player) take('player', player);
  if (!(party.isGame && player && playing.has(player))) take('address', address);
}
