import { AGENDA, OUTBOX_DEADLINE, type Agenda } from './agenda.ts';
import type { Client } from './client.ts';
import type { Storage } from './host.ts';
import { FIRST_RETRY_MS, OUTBOX } from './outbox.ts';
import type { Party } from './party.ts';
import type { Frame, Protocol, Typed } from './protocol.ts';
import type { Refusal } from './refusal.ts';
import type { Runtime } from './runtime.ts';
import { Batch } from './storage/batch.ts';
import type { Address } from './tokens.ts';

/**
 * Everything that one event does to a room. Records, deadlines and letters go to storage in one
 * write, and only then does anyone hear of it. If the handler throws, none of it happens.
 */
export class Transaction<Message extends Typed = Typed> extends Batch {
  /** The one instant at which all of this happens. */
  readonly now: number;
  readonly #runtime: Runtime;
  readonly #before: Agenda;
  #agenda: Agenda;
  #isVanishing = false;
  readonly #tellings: (() => void)[] = [];

  constructor(storage: Storage, runtime: Runtime, agenda: Agenda) {
    super(storage);
    this.now = runtime.clock.now();
    this.#runtime = runtime;
    this.#before = this.#agenda = agenda;
  }

  get agenda(): Agenda {
    return this.#agenda;
  }

  get hasPosted(): boolean {
    return this.#agenda.posted > this.#before.posted;
  }

  deadline(name: string): number | undefined {
    return this.#agenda.deadlines[name];
  }

  /** Sets or moves a named deadline. `undefined` clears it. */
  setDeadline(name: string, at: number | undefined): void {
    const { [name]: current, ...others } = this.#agenda.deadlines;
    if (at === current) return;
    this.amend({ deadlines: at === undefined ? others : { ...others, [name]: at } });
  }

  /** Delivers a call at least once, in order with the others to that room, which drops repeats. */
  post<P extends Protocol>(party: Party<P>, room: string, call: P['call']): void {
    const { posted } = this.#agenda;
    const key = this.now.toString(36).padStart(9, '0') + this.#runtime.chance.hex(16);
    this.put(OUTBOX.at(posted), { party: party.name, room, key, call });
    this.amend({ posted: posted + 1 });
    this.setDeadline(OUTBOX_DEADLINE, this.deadline(OUTBOX_DEADLINE) ?? this.now + FIRST_RETRY_MS);
  }

  /** The same, for a letter that a rule has addressed. */
  mail({ party, room, call }: Address & { call: Typed }): void {
    this.post({ name: party }, room, call);
  }

  send(client: Client, message: Message | Frame): void {
    const text = JSON.stringify(message);
    this.#tellings.push(() => client.write(text));
  }

  /** Tells a client why, closes its socket, and does not call the room's `left` for it. */
  dismiss(client: Client, why: Refusal): void {
    this.#tellings.push(() => client.dismiss(why));
  }

  /**
   * Deletes all that the room has stored, with its deadlines and whatever this transaction wrote.
   * While a letter waits in the outbox it does nothing, and says so.
   */
  vanish(): boolean {
    return (this.#isVanishing = this.deadline(OUTBOX_DEADLINE) === undefined);
  }

  get isVanishing(): boolean {
    return this.#isVanishing && !this.hasPosted;
  }

  /** For the room base. */
  amend(changes: Partial<Agenda>): void {
    this.#agenda = { ...this.#agenda, ...changes };
    this.put(AGENDA, this.#agenda);
  }

  /** For the room base, which passes the write that goes with this one: the alarm's, or the last. */
  async commit(also: () => Promise<unknown>): Promise<void> {
    await Promise.all([this.isVanishing || this.write(), also()]);
    for (const tell of this.#tellings) tell();
  }
}
