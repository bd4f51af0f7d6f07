import { randomUUID } from 'node:crypto';
import { WebSocket } from 'ws';
import type { IssuedCode } from '../../identity/protocol.ts';
import { PILE } from '../../payments/testing/buyer.ts';
import type { Me, PlayerExport } from '../../player/protocol.ts';
import { eventually, type LiveServer } from './server.ts';

export interface Session {
  playerId: string;
  token: string;
}

type Frame = Record<string, unknown>;

/** A socket to a real server that keeps all it hears. */
export class LiveSocket {
  readonly #frames: Frame[] = [];
  readonly #socket: WebSocket;
  #seq = 0;

  constructor(url: string) {
    this.#socket = new WebSocket(url);
    this.#socket.on('message', (data: Buffer) =>
      this.#frames.push(JSON.parse(String(data)) as Frame),
    );
    // Its server is stopped under it.
    this.#socket.on('error', () => undefined);
  }

  /** That field of the latest frame to have it, once there is one. */
  async latest<Value>(field: string): Promise<Value> {
    return (await eventually(() => this.#frames.findLast((it) => field in it)))[field] as Value;
  }

  async send(intent: object): Promise<void> {
    await this.latest('now');
    const seq = ++this.#seq;
    this.#socket.send(JSON.stringify({ seq, ...intent }));
    const { error } = await eventually(() => this.#frames.find((it) => it.seq === seq));
    if (error) throw new Error(JSON.stringify(error));
  }
}

/** A player of a real server. */
export class LivePlayer {
  constructor(
    readonly server: LiveServer,
    readonly session: Session,
  ) {}

  /** With a partner's token, they sign in. */
  static async arrive(server: LiveServer, partner = 'demo', token?: string): Promise<LivePlayer> {
    const session = await server.call<Session>('/api/session', { body: { partner, token } });
    return new LivePlayer(server, { playerId: session.playerId, token: session.token });
  }

  call<Reply>(route: string, body?: object, key: string = randomUUID()): Promise<Reply> {
    const headers = { Authorization: `Bearer ${this.session.token}`, 'Idempotency-Key': key };
    return this.server.call(route, { body, headers });
  }

  me(): Promise<Me> {
    return this.call('/api/me');
  }

  export(): Promise<PlayerExport> {
    return this.call('/api/me/export');
  }

  async command<Result>(command: object, key?: string): Promise<Result> {
    return (await this.call<{ result: Result }>('/api/me/commands', command, key)).result;
  }

  async join(party: string, wanted: string): Promise<LiveSocket> {
    const to = { party, room: wanted };
    const { ticket, room } = await this.call<{ ticket: string; room: string }>('/api/tickets', to);
    return new LiveSocket(`ws://${this.server.host}/parties/${party}/${room}?ticket=${ticket}`);
  }

  /** Does all that a guest must do before paying, and gives their recovery code. */
  async prepare(): Promise<string> {
    await this.command({ type: 'consent.accept' });
    const { code, serial } = await this.call<IssuedCode>('/api/me/recovery-code', {});
    await this.command({ type: 'profile.confirm-code', serial });
    return code;
  }

  /** Gives the id of an order for 1,100 $VIRA, once it can be paid. */
  async order(): Promise<string> {
    const { orderId } = await this.command<{ orderId: string }>(PILE);
    await eventually(async () => (await this.me()).pix.order?.status === 'pending');
    return orderId;
  }

  async pay(orderId: string): Promise<void> {
    await this.command({ type: 'pix.simulate', orderId });
    await eventually(async () => (await this.me()).pix.order === null);
  }
}
