import { memoryArcade } from '../memory.ts';
import { DEMO_CONFIG, partnerParty, partnerRoom } from '../partners/protocol.ts';
import { seededChance } from '../platform/chance.ts';
import { ManualClock } from '../platform/clock.ts';
import type { MemoryHost } from '../platform/hosts/memory.ts';
import type { Problem } from '../platform/rules/result.ts';
import { TestSocket } from '../platform/testing/test-socket.ts';
import type { Me } from '../player/protocol.ts';
import type { LedgerEntry } from '../player/rules/wallet.ts';

export interface Answer {
  status: number;
  body: { error?: Problem } & Record<string, unknown>;
}

const ADMIN_TOKEN = 'the-operator-of-these-tests';

/** The headers of a request to `/api/admin`. */
export const OPERATOR = { Authorization: `Bearer ${ADMIN_TOKEN}` };

/** The variables with which a server accepts them. */
export const OPERATED = { VIRA_ADMIN_TOKEN: ADMIN_TOKEN };

/** The whole server in memory, with seeded chance and a clock that only `advance` moves. */
export const testArcade = (seed = 1, variables: Record<string, string> = {}): MemoryHost =>
  memoryArcade({
    clock: new ManualClock(),
    chance: seededChance(seed),
    variables: { ...OPERATED, ...variables },
  });

/** Sets a partner's configuration, creating the partner if need be. It takes effect at once. */
export async function configure(
  host: MemoryHost,
  config: Record<string, unknown>,
  { partner = 'demo', origins = ['*'] } = {},
): Promise<void> {
  const call = {
    type: 'partner.configure',
    origins,
    config: { ...DEMO_CONFIG, ...config },
  } as const;
  await host.rooms.call(partnerParty, partnerRoom(partner), call);
  host.runtime.cache.clear();
}

/** A GET, or a POST when there is a body. */
export async function http(
  host: MemoryHost,
  path: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Answer> {
  const init = body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) };
  const response = await host.fetch(`http://memory${path}`, { ...init, headers });
  return { status: response.status, body: (await response.json()) as Answer['body'] };
}

/** A player who goes through the public API, as a browser does. */
export class Guest {
  constructor(
    readonly host: MemoryHost,
    readonly playerId: string,
    readonly token: string,
    readonly partner = 'demo',
  ) {}

  static async arrive(host: MemoryHost, partner = 'demo'): Promise<Guest> {
    const { body } = await http(host, '/api/session', { partner });
    return new Guest(host, body.playerId as string, body.token as string, partner);
  }

  http(path: string, body?: unknown, headers: Record<string, string> = {}): Promise<Answer> {
    return http(this.host, path, body, { Authorization: `Bearer ${this.token}`, ...headers });
  }

  async me(): Promise<Me> {
    return (await this.http('/api/me')).body as unknown as Me;
  }

  /** Gives `{ result, me }` or `{ error }`. */
  async command(command: object, key: string = crypto.randomUUID()): Promise<Answer['body']> {
    return (await this.http('/api/me/commands', command, { 'Idempotency-Key': key })).body;
  }

  /** Gives this player $VIRA or an item, as their partner would. */
  grant(grant: object, key: string = crypto.randomUUID()): Promise<Answer> {
    const path = `/api/admin/partners/${this.partner}/players/${this.playerId}/grants`;
    return http(this.host, path, grant, { ...OPERATOR, 'Idempotency-Key': key });
  }

  /** Every entry of every asset, oldest first. */
  async ledger(): Promise<LedgerEntry[]> {
    return (await this.http('/api/me/export')).body.ledger as LedgerEntry[];
  }

  async join(party: string, room: string): Promise<TestSocket> {
    const { body } = await this.http('/api/tickets', { party, room });
    if (body.error) throw new Error(`No ticket: ${body.error.code}`);
    return TestSocket.open(
      this.host,
      party,
      body.room as string,
      `ticket=${body.ticket as string}`,
    );
  }
}
