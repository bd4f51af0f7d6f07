import { z } from 'zod';
import { censusOf, type Visit } from './census.ts';
import { DISMISSED, lastFrame, pageOf } from './gate.ts';
import type { Connection } from './host.ts';
import { LIMITS } from './limits.ts';
import type { Frame } from './protocol.ts';
import { Pulse } from './pulse.ts';
import { check, parseJson, Refusal } from './refusal.ts';
import type { Runtime } from './runtime.ts';
import { TokenBucket } from './token-bucket.ts';

const frameSchema = z.looseObject({ type: z.string(), seq: z.int().positive().optional() });

/** An intent that came in order, and has yet to meet its party's schema. */
export interface Numbered {
  seq: number;
  intent: unknown;
}

interface RoomHooks {
  /** Forget this client, with no word to anyone. */
  dismissed(): void;
  /** Treat this client as if it had closed its socket. */
  lost(): void;
}

/** One socket in a room, with the limits and the numbering that every party shares. */
export class Client {
  /** From its ticket. Empty in an open party. */
  playerId = '';
  signedIn = false;
  /** The page that opened the socket, as its browser tells it. */
  readonly origin: string | undefined;
  #isOpen = true;
  #lastSeq = 0;
  #flood = 0;
  #uncount?: () => void;
  readonly #connection: Connection;
  readonly #bucket = new TokenBucket(LIMITS.messageBurst, LIMITS.messagesPerSecond);
  readonly #runtime: Runtime;
  readonly #pulse: Pulse;
  readonly #room: RoomHooks;

  constructor(connection: Connection, request: Request, runtime: Runtime, room: RoomHooks) {
    this.#connection = connection;
    this.#runtime = runtime;
    this.#room = room;
    this.#pulse = new Pulse(runtime.clock, {
      quiet: () => this.tell({ type: 'probe' }),
      dead: () => room.lost(),
    });
    this.origin = pageOf(request);
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** Counts this socket among its client's, for as long as it is open. */
  countAs(visit: Visit): void {
    if (this.#isOpen) this.#uncount = censusOf(this.#runtime).entered(visit);
  }

  /** Answers pings and bad frames by itself, at once, so that they never wait in the room's queue. */
  read(data: unknown): Numbered | undefined {
    const now = this.#runtime.clock.now();
    this.#pulse.heard();
    let seq: number | undefined;
    try {
      const allowed = this.#bucket.take(now);
      this.#flood = allowed ? 0 : this.#flood + 1;
      const { seq: numbered, ...intent } = check(frameSchema, parseJson(textOf(data)));
      seq = numbered;
      if (!allowed) throw tooFast();
      if (intent.type !== 'ping') return { seq: this.#inOrder(seq), intent };
      this.#pulse.start();
      this.tell({ type: 'pong', now });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#runtime.meter.add('refusals', error.code);
      if (this.#flood > LIMITS.floodMessages) {
        this.close(tooFast());
        this.#room.lost();
      } else this.tell({ type: 'error', seq, error: error.problem });
    }
    return undefined;
  }

  tell(frame: Frame): void {
    this.write(JSON.stringify(frame));
  }

  write(text: string): void {
    try {
      if (this.#isOpen) this.#connection.send(text);
    } catch {
      // The peer has gone, and the host is about to say so. The other clients must still be told.
    }
  }

  /** Takes the client out of its room at once, as if it had never joined. */
  dismiss(why: Refusal): void {
    this.#room.dismissed();
    this.close(why);
  }

  /** Ends our side of the socket, giving the reason if it was our decision. */
  close(why?: Refusal): void {
    if (!this.#isOpen) return;
    if (why) this.write(lastFrame(why));
    this.#isOpen = false;
    this.#pulse.stop();
    this.#uncount?.();
    try {
      this.#connection.close(why ? DISMISSED : 1000, why?.code);
    } catch {
      // Some hosts have already answered the peer's close.
    }
  }

  #inOrder(seq: number | undefined): number {
    if (seq === undefined) throw new Refusal('bad_request', 'seq: every intent is numbered.');
    if (seq <= this.#lastSeq) throw new Refusal('repeated', `seq must be above ${this.#lastSeq}.`);
    return (this.#lastSeq = seq);
  }
}

const tooFast = (): Refusal =>
  new Refusal('rate_limited', `Send at most ${LIMITS.messagesPerSecond} messages a second.`);

function textOf(data: unknown): string {
  if (typeof data !== 'string') throw new Refusal('bad_request', 'Messages are JSON text.');
  if (data.length > LIMITS.messageLength) {
    throw new Refusal('too_large', `A message has at most ${LIMITS.messageLength} characters.`);
  }
  return data;
}
