import { admitVisit, visitOf } from './admission.ts';
import { censusOf } from './census.ts';
import { roomId, roomIdSchema, type Party } from './party.ts';
import { PROTOCOL_VERSION, type Frame, type Identity } from './protocol.ts';
import { check, Refusal, unwrap } from './refusal.ts';
import type { Rooms } from './rooms.ts';
import { admitOrigin, pageOrigin, PARENT_FIELD } from './rules/origin.ts';
import type { Runtime } from './runtime.ts';
import { bearerOf, type Address } from './tokens.ts';

// The gate runs before a room exists, since waking one costs a file on disk. The room then runs it
// again, so that its safety never rests on how a request reached it.

/** The WebSocket close code of a socket that was refused or sent away. */
export const DISMISSED = 4000;

export function addressOf(url: string): Address | undefined {
  const [, prefix, party, room] = new URL(url).pathname.split('/');
  return prefix === 'parties' && party && room ? { party, room } : undefined;
}

export function roomOf(request: Request): string {
  return check(roomIdSchema, addressOf(request.url)?.room);
}

/** Whom a socket speaks for. In an open party that is nobody. */
export async function admitSocket(
  party: Party,
  request: Request,
  runtime: Runtime,
): Promise<Identity | undefined> {
  const room = roomOf(request);
  const query = new URL(request.url).searchParams;
  if (!party.intents) throw new Refusal('not_found', `The ${party.name} party takes no sockets.`);
  if (Number(query.get('v') ?? PROTOCOL_VERSION) !== PROTOCOL_VERSION) {
    throw new Refusal('unsupported_version', `This server speaks version ${PROTOCOL_VERSION}.`);
  }
  if (party.open) return undefined;
  return runtime.tokens.readTicket(query.get('ticket') ?? '', { party: party.name, room });
}

/** The gate's first run, which also holds a socket to its client's limits and the server's capacity. */
export async function admitNewSocket(
  party: Party,
  request: Request,
  runtime: Runtime,
): Promise<void> {
  const who = await admitSocket(party, request, runtime);
  const room = roomOf(request);
  admitVisit(runtime, visitOf(runtime, request, { party, room, who }));
  censusOf(runtime).woke(party, room);
}

/** All that the platform asks of whichever feature keeps a partner's settings. */
interface OriginsProtocol {
  party: 'partner';
  intent: never;
  message: never;
  call: { type: 'partner.settings' };
  replies: { 'partner.settings': { origins: string[] } };
}

/** The origin of the page that a request or a socket comes from, if it comes from a browser. */
export function pageOf({ url, headers }: Request): string | undefined {
  const { host, searchParams } = new URL(url);
  const parent = headers.get(PARENT_FIELD) ?? searchParams.get(PARENT_FIELD) ?? undefined;
  return pageOrigin(host, headers.get('Origin') ?? undefined, parent);
}

/** Refuses a request or a socket from a page whose origin the partner does not allow. */
export async function admitPage(rooms: Rooms, partner: string, page?: string): Promise<void> {
  if (page === undefined) return;
  const keeper: Party<OriginsProtocol> = { name: 'partner' };
  const { origins } = await rooms.cached(keeper, roomId(partner, 'settings'), {
    type: 'partner.settings',
  });
  unwrap(admitOrigin(origins, partner, page));
}

/** A room's URL is public, so a call must prove that it comes from the server itself. */
export async function admitCall(request: Request, runtime: Runtime): Promise<void> {
  roomOf(request);
  await runtime.tokens.checkCredential(bearerOf(request));
}

export function lastFrame({ problem }: Refusal): string {
  return JSON.stringify({ type: 'error', closed: true, error: problem } satisfies Frame);
}
