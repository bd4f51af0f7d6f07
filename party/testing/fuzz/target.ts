import type { Problem } from '../../platform/rules/result.ts';

/** What the fuzzer needs of a socket. `ws` can send bytes as text, which a browser cannot. */
export interface RawSocket {
  send(data: string | Uint8Array, options: { binary: boolean }): void;
  close(): void;
  addEventListener(type: 'message' | 'close' | 'error', listener: (event: object) => void): void;
}

/** A server to fuzz. The fuzzer plays there under a partner of its own. */
export interface Target {
  url: string;
  operatorToken: string;
  fetch(url: string, init: RequestInit): Promise<Response>;
  dial(url: string): RawSocket;
  /** All that is stored, once the server is at rest. Without it, what the API shows is compared. */
  stored?(): Promise<Record<string, string>>;
  /** The one address that a webhook may be sent to. Without it, none is registered. */
  receiver?: string;
}

export interface Answer {
  status: number;
  text: string;
  body: { error?: Problem } & Record<string, unknown>;
}

export async function ask(target: Target, path: string, init: RequestInit): Promise<Answer> {
  const response = await target.fetch(target.url + path, { ...init, redirect: 'manual' });
  const text = await response.text();
  const isJson = response.headers.get('Content-Type')?.includes('json');
  return {
    status: response.status,
    text,
    body: (isJson ? JSON.parse(text) : {}) as Answer['body'],
  };
}

export type Heard = { type: string; closed?: boolean; error?: Problem } & Record<string, unknown>;

const PATIENCE_MS = 10_000;

/** A socket whose every message gets one answer: a frame, `closed`, or at last `silence`. */
export class Line {
  isOpen = true;
  readonly heard: Heard[] = [];
  #answer?: (frame: Heard) => void;

  constructor(
    private readonly socket: RawSocket,
    hear: (frame: Heard) => void,
  ) {
    socket.addEventListener('message', (event) => {
      const frame = JSON.parse((event as { data: string }).data) as Heard;
      this.heard.push(frame);
      hear(frame);
      if (frame.closed) this.isOpen = false;
      if (['ready', 'ack', 'error', 'pong'].includes(frame.type)) this.#answer?.(frame);
    });
    for (const end of ['close', 'error'] as const) {
      socket.addEventListener(end, () => {
        this.isOpen = false;
        this.#answer?.({ type: 'closed' });
      });
    }
  }

  next(): Promise<Heard> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, { type: 'silence' });
      this.#answer = (frame) => {
        clearTimeout(timer);
        resolve(frame);
      };
    });
  }

  send(data: string | Uint8Array, binary = false): Promise<Heard> {
    const answer = this.next();
    this.socket.send(data, { binary });
    return answer;
  }

  close(): void {
    this.socket.close();
  }
}
