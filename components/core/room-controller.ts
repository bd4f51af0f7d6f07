import type { Protocol, Reply } from '../../party/platform/protocol.ts';
import type { Problem, Result } from '../../party/platform/rules/result.ts';
import type { RoomListener, RoomSocket, Status } from '../client/index.ts';
import { FULL, OFFLINE } from '../client/problems.ts';
import type { Connected } from './game-element.ts';
import { Presence } from './presence.ts';

export type ConnectionStatus = Status | 'idle';

export interface RoomHandlers<P extends Protocol> {
  /** Fires no `vira-error`: for a second connection, whose troubles the first already reports. */
  quiet?: boolean;
  message?(message: P['message']): void;
  /** On every connection, the first and each one after a drop. */
  opened?(): void;
  /** The server refused this socket or sent it away. It will not come back unless `retry`d. */
  closed?(problem: Problem): void;
}

/** Keeps an element connected to one room, and re-renders it when the connection changes. */
export class RoomController<P extends Protocol> {
  #problem?: Problem;
  #socket?: RoomSocket<P>;
  #open?: (listener: RoomListener<P>) => RoomSocket<P>;
  #hasReportedOutage = false;
  readonly #waiting: (() => void)[] = [];
  readonly #host: Connected;
  readonly #handlers: RoomHandlers<P>;
  readonly #presence: Presence;

  constructor(host: Connected, handlers: RoomHandlers<P>) {
    this.#host = host;
    this.#handlers = handlers;
    this.#presence = new Presence(host, {
      suspend: () => {
        this.#disconnect();
        this.#settle();
      },
      // A seat that another tab took stays there until the player asks for it.
      resume: () => (this.#problem ? undefined : this.#connect()),
      nudge: () => this.#socket?.probe(),
    });
  }

  get status(): ConnectionStatus {
    return this.#problem ? 'closed' : (this.#socket?.status ?? 'idle');
  }

  /** Why the status is `closed`. */
  get problem(): Problem | undefined {
    return this.#problem;
  }

  /** The server's time. */
  now(): number {
    return this.#socket?.now() ?? this.#host.client.transport.clock.now();
  }

  join(party: P['party'], room: string): void {
    this.#enter((listener) => this.#host.client.join(party, room, listener));
  }

  /** For an open party, which needs no session. */
  visit(party: P['party'], room: string): void {
    this.#enter((listener) => this.#host.client.visit(party, room, listener));
  }

  leave(): void {
    this.#open = this.#problem = undefined;
    this.#disconnect();
  }

  /** Tries now, even after the server closed the socket. */
  retry(): void {
    this.#connect();
  }

  send<Intent extends P['intent']>(intent: Intent): Promise<Result<Reply<P, Intent['type']>>> {
    return this.#socket?.send(intent) ?? Promise.resolve({ ok: false, error: OFFLINE });
  }

  /** Resolves when the socket opens, is put off or is closed for good, or after `ms` at the latest. */
  settled(ms: number): Promise<void> {
    const { clock } = this.#host.client.transport;
    return new Promise((resolve) => {
      const cancel = clock.at(clock.now() + ms, resolve);
      this.#waiting.push(resolve, cancel);
    });
  }

  /** Another room may be on another host, whose outage is news. */
  #enter(open: (listener: RoomListener<P>) => RoomSocket<P>): void {
    this.#open = open;
    this.#hasReportedOutage = false;
    this.#connect();
  }

  #connect(): void {
    this.#problem = undefined;
    this.#disconnect();
    if (!this.#open || this.#presence.isSuspended) return;
    this.#socket = this.#open({
      message: (message) => this.#handlers.message?.(message),
      status: (status, problem) => this.#changed(status, problem),
    });
  }

  #disconnect(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
    this.#host.requestUpdate();
  }

  #changed(status: Status, problem?: Problem): void {
    this.#host.requestUpdate();
    if (problem ?? (status === 'open' || status === 'full')) this.#settle();
    if (problem) {
      this.#problem = problem;
      this.#report(problem);
      this.#handlers.closed?.(problem);
    } else if (status === 'open') {
      this.#hasReportedOutage = false;
      this.#handlers.opened?.();
    } else if ((status === 'offline' || status === 'full') && !this.#hasReportedOutage) {
      this.#hasReportedOutage = true;
      this.#report(status === 'full' ? FULL : OFFLINE);
    }
  }

  #settle(): void {
    for (const settle of this.#waiting.splice(0)) settle();
  }

  #report(problem: Problem): void {
    if (!this.#handlers.quiet) this.#host.emit('vira-error', problem);
  }
}
