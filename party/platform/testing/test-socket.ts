import type { MemorySocket } from '../hosts/memory-socket.ts';
import type { MemoryHost } from '../hosts/memory.ts';
import type { Typed } from '../protocol.ts';
import type { Problem } from '../rules/result.ts';

type Heard = Typed & Record<string, unknown>;

/** A bare socket to the in-memory host that keeps all it hears. Each action lets the host settle. */
export class TestSocket {
  /** The exact text of every frame. */
  readonly frames: string[] = [];
  readonly #host: MemoryHost;
  readonly #socket: MemorySocket;
  #seq = 0;

  private constructor(host: MemoryHost, path: string) {
    this.#host = host;
    this.#socket = new host.WebSocket(`ws://memory${path}`);
    this.#socket.addEventListener('message', (event) => {
      this.frames.push((event as MessageEvent<string>).data);
    });
  }

  static async open(
    host: MemoryHost,
    party: string,
    room: string,
    query = '',
  ): Promise<TestSocket> {
    const socket = new TestSocket(host, `/parties/${party}/${room}?${query}`);
    await host.settle();
    return socket;
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** The code with which the room refused this socket or sent it away. */
  get dismissal(): string | undefined {
    return (this.heard('error').find(({ closed }) => closed)?.error as Problem | undefined)?.code;
  }

  /** Parsed frames of one type, or all of them. */
  heard(type?: string): Heard[] {
    const all = this.frames.map((frame) => JSON.parse(frame) as Heard);
    return type ? all.filter((frame) => frame.type === type) : all;
  }

  /** Numbers and sends an intent. Gives `{ result }`, `{ error }`, or `{}` if no answer came. */
  send(intent: object): Promise<{ result?: unknown; error?: Problem }> {
    return this.sendRaw(JSON.stringify({ seq: ++this.#seq, ...intent }));
  }

  async sendRaw(data: unknown): Promise<{ result?: unknown; error?: Problem }> {
    const from = this.frames.length;
    this.#socket.send(data);
    await this.#host.settle();
    const answer = this.frames
      .slice(from)
      .map((frame) => JSON.parse(frame) as Heard)
      .find(({ type }) => type === 'ack' || type === 'error');
    if (!answer) return {};
    return answer.type === 'ack' ? { result: answer.result } : { error: answer.error as Problem };
  }

  async close(): Promise<void> {
    this.#socket.close();
    await this.#host.settle();
  }
}
