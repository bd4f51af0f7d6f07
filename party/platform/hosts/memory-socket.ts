import type { Connection } from '../host.ts';

/** Node 20 has no `CloseEvent`. This has the constructor that partysocket clones events with. */
class Closed extends Event {
  readonly code: number;
  readonly reason: string;

  constructor(type: string, { code, reason }: { code: number; reason: string }) {
    super(type);
    this.code = code;
    this.reason = reason;
  }
}

/** The server's ears for one socket. */
export interface Listener {
  message(data: unknown): void;
  close(): void;
}

/** Takes the server's end of a new socket. Returns nothing if there is no server to connect to. */
export type Dial = (url: string, connection: Connection) => Listener | undefined;

const ABNORMAL_CLOSE = 1006;

/** The client's end of an in-memory connection, shaped like a browser's `WebSocket`. */
export class MemorySocket extends EventTarget {
  readonly CONNECTING = 0;
  readonly OPEN = 1;
  readonly CLOSED = 3;
  readyState = 0;
  #listener?: Listener;

  constructor(
    readonly url: string,
    dial: Dial,
  ) {
    super();
    queueMicrotask(() => {
      if (this.readyState !== this.CONNECTING) return;
      this.#listener = dial(url, {
        send: (data) => queueMicrotask(() => this.#receive(data)),
        close: (code, reason) => queueMicrotask(() => this.close(code ?? ABNORMAL_CLOSE, reason)),
      });
      if (!this.#listener) return this.close(ABNORMAL_CLOSE);
      this.readyState = this.OPEN;
      this.dispatchEvent(new Event('open'));
    });
  }

  send(data: unknown): void {
    if (this.readyState === this.OPEN) this.#listener?.message(data);
  }

  close(code = 1000, reason = ''): void {
    if (this.readyState === this.CLOSED) return;
    this.readyState = this.CLOSED;
    this.#listener?.close();
    this.dispatchEvent(new Closed('close', { code, reason }));
  }

  #receive(data: string): void {
    if (this.readyState === this.OPEN) this.dispatchEvent(new MessageEvent('message', { data }));
  }
}
