import type { Protocol } from '../../party/platform/protocol.ts';
import { ok, refuse, type Problem, type Result } from '../../party/platform/rules/result.ts';
import type { Command, CommandReply, Me, Statement } from '../../party/player/protocol.ts';
import { isPassing, OFFLINE } from './problems.ts';
import { randomId } from './random-id.ts';
import { RoomSocket, type RoomListener } from './room-socket.ts';
import { Session } from './session.ts';
import { networkTransport, type Transport } from './transport.ts';

export interface ClientOptions {
  /** The server's address, with or without a scheme and a trailing slash. */
  host: string;
  partner?: string;
  transport?: Transport;
  /** A JWT that the partner signed. Without one, the player is the device's guest. */
  token?: string;
  /** Hears that requests now go as another player than before: see `forgetPlayer`. */
  playerChanged?: () => void;
}

const REQUEST_MS = 10_000;
const LOCAL_HOST =
  /^(([\w.-]+\.)?localhost|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[::1\])([:/]|$)/i;
/** A path, or a scheme that lacks its colon or a slash. `URL` would take its first word for a host. */
const SLIP = /^([./]|https?(\/|:\/?[^/]))/i;
const PARTNER_ID = /^[a-z0-9][a-z0-9-]{0,31}$/;
const PLAYER_CHANGED = refuse('player_changed', 'The player changed, so nothing was sent.');

/** Typed HTTP and sockets for one player, with no DOM. Failures are values, never exceptions. */
export class ArcadeClient {
  readonly partner: string;
  readonly transport: Transport;
  readonly session: Session;
  readonly #origin: Result<string>;
  readonly #playerChanged?: () => void;
  /** Whom the caller believes that it is acting for. */
  #player?: string;
  /** Keys of commands whose fate is unknown, so that sending one again cannot do it twice. */
  readonly #unanswered = new Map<string, string>();

  constructor(options: ClientOptions) {
    const { host, partner = 'demo', transport = networkTransport() } = options;
    this.partner = partner;
    this.transport = transport;
    this.#origin = PARTNER_ID.test(partner)
      ? originOf(host)
      : refuse('unknown_partner', `No partner is named "${partner}".`);
    this.#playerChanged = options.playerChanged;
    const key = `session:${partner}@${this.urlOf('') ?? ''}`;
    this.session = new Session(transport.store, key, (path, body, bearer) =>
      this.#request(path, { partner, ...body }, bearer ? authorizedBy(bearer) : {}),
    );
    this.session.partnerToken = options.token;
  }

  /** Whether there is a partner's token, or this device has played before. Asking costs no request. */
  get hasSession(): boolean {
    return Boolean(this.session.partnerToken ?? this.session.guest);
  }

  /** Why nothing can be sent, when the host or the partner is malformed. It costs no request. */
  get setupProblem(): Problem | undefined {
    return this.#origin.ok ? undefined : this.#origin.error;
  }

  /** `offline` for a developer, since a mistyped host and a server that is down look the same. */
  get outage(): Problem {
    const message = `The host ${this.urlOf('') ?? ''} did not answer as a Vira Arcade server.`;
    return { code: OFFLINE.code, message };
  }

  /** Says that nothing of the last player is on screen any more, so the next may be anyone. */
  forgetPlayer(): void {
    this.#player = undefined;
  }

  /** Finds out now, and not at the next request, if another game or tab has replaced the guest. */
  checkGuest(): void {
    const { partnerToken, guest } = this.session;
    if (!partnerToken && guest) this.#notice(guest);
  }

  /** The address of a path on the server, unless the host is a bad one. */
  urlOf(path: string): string | undefined {
    return this.#origin.ok ? this.#origin.value + path : undefined;
  }

  /** The id of one of this partner's rooms, such as a lobby. */
  roomId(name: string): string {
    return `${this.partner}.${name}`;
  }

  /** A GET that needs no session. */
  get<Value>(path: string): Promise<Result<Value>> {
    return this.#request(path);
  }

  /**
   * A GET as the player, or a POST when there is a body. A stale session is replaced and the
   * request tried again, but a POST only ever goes as the player for whom it was meant.
   */
  asPlayer<Value>(path: string, body?: object, headers = {}): Promise<Result<Value>> {
    return this.#withSession(!body, (signed) =>
      this.#request(path, body, { ...headers, ...signed }),
    );
  }

  me(): Promise<Result<Me>> {
    return this.asPlayer('/api/me');
  }

  /** A page of the $VIRA ledger. `after` is the `next` of the page before. */
  statement(after?: string): Promise<Result<Statement>> {
    return this.asPlayer(`/api/me/statement${after ? `?after=${after}` : ''}`);
  }

  /** All that the server holds about this player. */
  exportData(): Promise<Result<object>> {
    return this.asPlayer('/api/me/export');
  }

  async command<C extends Command>(command: C): Promise<Result<CommandReply<C['type']>>> {
    const text = JSON.stringify(command);
    const key = this.#unanswered.get(text) ?? randomId();
    const reply = await this.asPlayer<CommandReply<C['type']>>('/api/me/commands', command, {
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
      const reply = await this.#withSession(true, (signed) =>
        this.#request<{ ticket: string; room: string }>('/api/tickets', { party, room }, signed),
      );
      if (!reply.ok) return reply;
      return this.#socketUrl(party, reply.value.room, `&ticket=${reply.value.ticket}`);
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

  async #withSession<Value>(
    suitsAnyone: boolean,
    send: (signed: object) => Promise<Result<Value>>,
  ): Promise<Result<Value>> {
    let meant = this.#player;
    for (let isRetry = false; ; isRetry = true) {
      const pass = await this.session.pass();
      if (!pass.ok) return pass;
      const { token, player } = pass.value;
      meant ??= player;
      this.#notice(player);
      if (player !== meant && !suitsAnyone) return PLAYER_CHANGED;
      const reply = await send(authorizedBy(token));
      if (reply.ok || !isTokenProblem(reply.error)) {
        this.#player ??= player;
        return reply;
      }
      this.session.drop(token);
      if (isRetry) return reply;
    }
  }

  #notice(player: string): void {
    if (this.#player === undefined || this.#player === player) return;
    this.#player = undefined;
    this.#playerChanged?.();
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
      if (response.ok) return ok(json);
      // Someone else's server has errors of another shape.
      return { ok: false, error: typeof json.error?.code === 'string' ? json.error : OFFLINE };
    } catch {
      return { ok: false, error: OFFLINE };
    } finally {
      cancel();
    }
  }
}

const authorizedBy = (token: string): object => ({ Authorization: `Bearer ${token}` });

const isTokenProblem = ({ code }: Problem): boolean =>
  code === 'invalid_token' || code === 'expired_token';

function originOf(host: string): Result<string> {
  const text = host.trim().replace(/^\/\//, '');
  if (!text) return refuse('bad_host', 'There is no host. Set it to the address of the server.');
  const scheme = text.includes('://') ? '' : LOCAL_HOST.test(text) ? 'http://' : 'https://';
  try {
    const { origin } = new URL(scheme + text.replace(/^ws(s?:)/i, 'http$1'));
    // Chromium escapes a space in a host's name, where others refuse it.
    if (origin.startsWith('http') && !origin.includes('%') && !SLIP.test(text)) return ok(origin);
  } catch {
    // Refused below.
  }
  return refuse('bad_host', `The host "${host}" is not the address of a server.`);
}
