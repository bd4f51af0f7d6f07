import ReconnectingWebSocket from 'partysocket/ws';
import type { Frame, Protocol, Reply } from '../../party/platform/protocol.ts';
import { ok, type Problem, type Result } from '../../party/platform/rules/result.ts';
import { isFull, isPassing, OFFLINE } from './problems.ts';
import type { Transport } from './transport.ts';

/** It keeps trying while `reconnecting`, `offline` or `full`; only `closed` is final. */
export type Status = 'connecting' | 'open' | 'reconnecting' | 'offline' | 'full' | 'closed';

/** Whether a connection has trouble that the player is told of, and can try again. */
export const isStalled = (status: Status | 'idle'): boolean =>
  status === 'offline' || status === 'full' || status === 'closed';

export interface RoomListener<P extends Protocol> {
  message?(message: P['message']): void;
  /** `problem` comes with `closed`, when it was the server's decision. */
  status?(status: Status, problem?: Problem): void;
}

const QUIET_MS = 15_000;
const ANSWER_MS = 6000;
/** Failed tries after a drop that still pass for a hiccup. */
const QUIET_RETRIES = 2;

/** A typed connection to one room, which finds its way back after a drop. */
export class RoomSocket<P extends Protocol> {
  #status: Status = 'connecting';
  #socket?: ReconnectingWebSocket;
  #tries = 0;
  #seq = 0;
  #clockOffset = 0;
  #awaitsAnswer = false;
  /** Why the server put off the present try. */
  #putOff?: Problem;
  #stopWatch?: () => void;
  readonly #pending = new Map<number, (answer: Result<never>) => void>();
  readonly #transport: Transport;
  readonly #url: () => Promise<Result<string>>;
  readonly #listener: RoomListener<P>;

  /** `url` is asked before every try, since a ticket is good for only a few minutes. */
  constructor(transport: Transport, url: () => Promise<Result<string>>, listener: RoomListener<P>) {
    this.#transport = transport;
    this.#url = url;
    this.#listener = listener;
    this.#dial();
  }

  get status(): Status {
    return this.#status;
  }

  /** The server's time, whatever the device's clock says. */
  now(): number {
    return this.#transport.clock.now() + this.#clockOffset;
  }

  /**
   * Never queues: an intent kept until later could land on another turn. After `offline`, the
   * intent may or may not have been played, and the room's next snapshot says which.
   */
  send<Intent extends P['intent']>(intent: Intent): Promise<Result<Reply<P, Intent['type']>>> {
    if (this.#status !== 'open') return Promise.resolve({ ok: false, error: OFFLINE });
    const seq = ++this.#seq;
    return new Promise((resolve) => {
      this.#pending.set(seq, resolve);
      this.#ask({ ...intent, seq });
    });
  }

  /** Drops the present socket or pause, and tries now. */
  retry(): void {
    if (this.#status === 'closed') return;
    this.#dial();
    this.#become(this.#status === 'open' ? 'reconnecting' : 'connecting');
  }

  /** Finds out soon if the socket died unnoticed, as it does while a phone sleeps. */
  probe(): void {
    if (this.#status === 'open') this.#ask({ type: 'ping' });
    else this.retry();
  }

  close(problem?: Problem): void {
    this.#hangUp();
    this.#become('closed', problem);
  }

  #dial(): void {
    this.#hangUp();
    const isCurrent = (): boolean => this.#socket === socket;
    const url = async (): Promise<string> => {
      if (!isCurrent()) return '';
      this.#tries++;
      const found = await this.#url();
      if (isCurrent()) this.#putOff = found.ok ? undefined : found.error;
      if (found.ok) return found.value;
      if (isCurrent() && !isPassing(found.error)) this.close(found.error);
      throw new Error(found.error.code);
    };
    const socket: ReconnectingWebSocket = new ReconnectingWebSocket(url, [], {
      WebSocket: this.#transport.WebSocket,
      maxEnqueuedMessages: 0,
      // Spread out, so that a restarted server is not met by everyone at once.
      minReconnectionDelay: 300 + Math.random() * 400,
      reconnectionDelayGrowFactor: 1.5,
      maxReconnectionDelay: 4000,
      connectionTimeout: 8000,
    });
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      if (isCurrent()) this.#hear(JSON.parse(data) as Frame);
    };
    socket.onclose = socket.onerror = () => {
      if (isCurrent()) this.#dropped();
    };
    this.#socket = socket;
  }

  #hear(frame: Frame): void {
    this.#watch(false);
    switch (frame.type) {
      case 'ready':
        this.#clockOffset = frame.now - this.#transport.clock.now();
        this.#tries = 0;
        // A first ping asks the room to watch this socket for silence.
        this.#ask({ type: 'ping' });
        return this.#become('open');
      case 'pong':
        this.#clockOffset = frame.now - this.#transport.clock.now();
        return;
      case 'probe':
        return this.probe();
      case 'ack':
        return this.#answer(frame.seq, ok(frame.result as never));
      case 'error':
        if (!('closed' in frame)) return this.#answer(frame.seq, { ok: false, error: frame.error });
        this.#putOff = frame.error;
        return isPassing(frame.error) ? undefined : this.close(frame.error);
      default:
        return this.#listener.message?.(frame);
    }
  }

  #answer(seq: number | undefined, answer: Result<never>): void {
    this.#pending.get(seq ?? 0)?.(answer);
    this.#pending.delete(seq ?? 0);
  }

  #ask(frame: object): void {
    this.#socket?.send(JSON.stringify(frame));
    if (!this.#awaitsAnswer) this.#watch(true);
  }

  /** A half-dead socket still accepts sends, so silence is the only sign of one. */
  #watch(awaitsAnswer: boolean): void {
    const { clock } = this.#transport;
    this.#stopWatch?.();
    this.#awaitsAnswer = awaitsAnswer;
    this.#stopWatch = awaitsAnswer
      ? clock.at(clock.now() + ANSWER_MS, () => this.retry())
      : clock.at(clock.now() + QUIET_MS, () => this.probe());
  }

  #dropped(): void {
    this.#abandonPending();
    if (isFull(this.#putOff)) return this.#become('full');
    const wasOpen = this.#status === 'open' || this.#status === 'reconnecting';
    this.#become(wasOpen && this.#tries < QUIET_RETRIES ? 'reconnecting' : 'offline');
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
    this.#abandonPending();
  }

  #abandonPending(): void {
    this.#stopWatch?.();
    for (const seq of this.#pending.keys()) this.#answer(seq, { ok: false, error: OFFLINE });
  }

  #become(status: Status, problem?: Problem): void {
    if (status === this.#status) return;
    this.#status = status;
    this.#listener.status?.(status, problem);
  }
}
