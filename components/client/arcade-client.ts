import type { Protocol } from '../../party/platform/protocol.ts';
import { ok, refuse, type Problem, type Result } from '../../party/platform/rules/result.ts';
import type { Command, CommandReply, Me, Statement } from '../../party/player/protocol.ts';
import { isPassing, OFFLINE } from './problems.ts';
import { randomId } from './random-id.ts';
import { RoomSocket, type RoomListener } from './room-socket.ts';
import { networkTransport, type Transport } from './transport.ts';

export interface ClientOptions {
  /** The server's address, with or without a scheme and a trailing slash. */
  host: string;
  partner?: string;
  transport?: Transport;
}

const REQUEST_MS = 10_000;
const LOCAL_HOST = /^(localhost|127\.|10\.|192\.168\.|\[::1\])/i;

/** Typed HTTP and sockets for one player, with no DOM. Failures are values, never exceptions. */
export class ArcadeClient {
  readonly partner: string;
  readonly transport: Transport;
  readonly #origin: Result<string>;
  readonly #sessionKey: string;
  #opening?: Promise<Result<string>>;
  /** Keys of commands whose fate is unknown, so that sending one again cannot do it twice. */
  readonly #unanswered = new Map<string, string>();

  constructor({ host, partner = 'demo', transport = networkTransport() }: ClientOptions) {
    this.partner = partner;
    this.transport = transport;
    this.#origin = originOf(host);
    this.#sessionKey = `session:${partner}@${this.#origin.ok ? this.#origin.value : ''}`;
  }

  /** Whether this device has played before. Asking costs no request. */
  get hasSession(): boolean {
    return this.transport.store.get(this.#sessionKey) !== undefined;
  }

  /** The id of one of this partner's rooms, such as a lobby. */
  roomId(name: string): string {
    return `${this.partner}.${name}`;
  }

  me(): Promise<Result<Me>> {
    return this.#asPlayer('/api/me');
  }

  /** A page of the $VIRA ledger. `after` is the `next` of the page before. */
  statement(after?: string): Promise<Result<Statement>> {
    return this.#asPlayer(`/api/me/statement${after ? `?after=${after}` : ''}`);
  }

  /** All that the server holds about this player. */
  exportData(): Promise<Result<object>> {
    return this.#asPlayer('/api/me/export');
  }

  async command<C extends Command>(command: C): Promise<Result<CommandReply<C['type']>>> {
    const text = JSON.stringify(command);
    const key = this.#unanswered.get(text) ?? randomId();
    const reply = await this.#asPlayer<CommandReply<C['type']>>('/api/me/commands', command, {
      'Idempotency-Key': key,
    });
    if (!reply.ok && isPassing(reply.error)) this.#unanswered.set(text, key);
    else this.#unanswered.delete(text);
    return reply;
  }

  /** Connects to a room with a ticket, opening a guest session first if there is none. */
  join<P extends Protocol>(
    party: P['party'],
    room: string,
    listener: RoomListener<P>,
  ): RoomSocket<P> {
    const url = async (): Promise<Result<string>> => {
      const reply = await this.#asPlayer<{ ticket: string }>('/api/tickets', { party, room });
      return reply.ok ? this.#socketUrl(party, room, `&ticket=${reply.value.ticket}`) : reply;
    };
    return new RoomSocket(this.transport, url, listener);
  }

  /** Connects to a room of an open party, with no session and no ticket. */
  visit<P extends Protocol>(
    party: P['party'],
    room: string,
    listener: RoomListener<P>,
  ): RoomSocket<P> {
    const url = (): Promise<Result<string>> => Promise.resolve(this.#socketUrl(party, room));
    return new RoomSocket(this.transport, url, listener);
  }

  #socketUrl(party: string, room: string, query = ''): Result<string> {
    if (!this.#origin.ok) return this.#origin;
    const base = this.#origin.value.replace(/^http/, 'ws');
    return ok(`${base}/parties/${party}/${encodeURIComponent(room)}?v=1${query}`);
  }

  async #asPlayer<Value>(path: string, body?: object, headers = {}): Promise<Result<Value>> {
    const { store } = this.transport;
    const attempt = async (): Promise<Result<Value>> => {
      const token = await this.#token();
      if (!token.ok) return token;
      const signed = { ...headers, Authorization: `Bearer ${token.value}` };
      const reply = await this.#request<Value>(path, body, signed);
      const isStale = !reply.ok && isTokenProblem(reply.error);
      if (isStale && store.get(this.#sessionKey) === token.value) store.delete(this.#sessionKey);
      return reply;
    };
    const reply = await attempt();
    // A token that the server no longer knows is of no use to anyone, so a new guest begins.
    return !reply.ok && isTokenProblem(reply.error) ? attempt() : reply;
  }

  #token(): Promise<Result<string>> {
    const stored = this.transport.store.get(this.#sessionKey);
    if (stored) return Promise.resolve(ok(stored));
    return (this.#opening ??= this.#openSession().finally(() => (this.#opening = undefined)));
  }

  async #openSession(): Promise<Result<string>> {
    const { store } = this.transport;
    const reply = await this.#request<{ token: string }>('/api/session', { partner: this.partner });
    if (!reply.ok) return reply;
    // Another tab may have been quicker, and both must be the same player.
    const token = store.get(this.#sessionKey) ?? reply.value.token;
    store.set(this.#sessionKey, token);
    return ok(token);
  }

  async #request<Value>(path: string, body?: object, headers = {}): Promise<Result<Value>> {
    if (!this.#origin.ok) return this.#origin;
    const { clock } = this.transport;
    const abort = new AbortController();
    const cancel = clock.at(clock.now() + REQUEST_MS, () => abort.abort());
    try {
      const response = await this.transport.fetch(this.#origin.value + path, {
        method: body ? 'POST' : 'GET',
        headers: body ? { ...headers, 'Content-Type': 'application/json' } : headers,
        body: JSON.stringify(body),
        signal: abort.signal,
      });
      const json = (await response.json()) as Value & { error?: Problem };
      return response.ok ? ok(json) : { ok: false, error: json.error ?? OFFLINE };
    } catch {
      return { ok: false, error: OFFLINE };
    } finally {
      cancel();
    }
  }
}

const isTokenProblem = ({ code }: Problem): boolean =>
  code === 'invalid_token' || code === 'expired_token';

function originOf(host: string): Result<string> {
  const text = host.trim().replace(/^\/\//, '');
  const scheme = text.includes('://') ? '' : LOCAL_HOST.test(text) ? 'http://' : 'https://';
  try {
    const { origin } = new URL(scheme + text.replace(/^ws(s?:)/i, 'http$1'));
    if (origin.startsWith('http')) return ok(origin);
  } catch {
    // Refused below.
  }
  return refuse('bad_host', `"${host}" is not the address of a server.`);
}
