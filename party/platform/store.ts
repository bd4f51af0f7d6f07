import { AGENDA, earliest, type Agenda } from './agenda.ts';
import type { Storage } from './host.ts';
import type { Typed } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { doubtsAfter, MOST_DOUBTS } from './rules/restart.ts';
import type { Runtime } from './runtime.ts';
import { Batch } from './storage/batch.ts';
import { Transaction } from './transaction.ts';

export type Work<Message extends Typed, Value> = (
  tx: Transaction<Message>,
) => Value | Promise<Value>;

interface Hooks<Message extends Typed> {
  /** Rebuilds the room's memory from storage. */
  wake(tx: Transaction<Message>, restarted: boolean): Promise<void>;
  /** May add to a transaction that is going to write anyway. */
  writing(tx: Transaction<Message>): void;
  posted(): void;
}

/** An alarm that would ring for nothing within this long is worth moving. */
const SOON_MS = 10_000;

/** Runs a room's transactions one at a time, and keeps the host's alarm on its first deadline. */
export class Store<Message extends Typed> {
  /** Learnt from the first request, or from the agenda when an alarm comes first. */
  room = '';
  readonly #storage: Storage;
  readonly #runtime: Runtime;
  readonly #hooks: Hooks<Message>;
  /** Absent until the room has woken, and again whenever its memory cannot be trusted. */
  #agenda?: Agenda;
  #armedAt = Infinity;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(storage: Storage, runtime: Runtime, hooks: Hooks<Message>) {
    this.#storage = storage;
    this.#runtime = runtime;
    this.#hooks = hooks;
  }

  /** Hosts only keep events apart across storage calls; this queue does across any `await`. */
  transact<Value>(work: Work<Message, Value>): Promise<Value> {
    const done = this.#queue.then(async () =>
      this.#run(this.#agenda ?? (await this.#wake()), work),
    );
    this.#queue = done.catch(() => undefined);
    return done;
  }

  alarmRang(): void {
    this.#armedAt = Infinity;
  }

  async #wake(): Promise<Agenda> {
    const { boot, clock, isResident } = this.#runtime;
    const stored = await new Batch(this.#storage).get(AGENDA);
    const agenda = stored ?? { room: this.room, boot, deadlines: {}, posted: 0 };
    const due = agenda.boot === boot ? undefined : earliest(agenda);
    const doubts = due && !isResident ? doubtsAfter(agenda.doubts ?? 0, due.at, clock.now()) : 0;
    this.room = agenda.room;
    return this.#run({ ...agenda, boot }, async (tx) => {
      if (due) tx.amend({ boot, doubts });
      await this.#hooks.wake(tx, due !== undefined && doubts <= MOST_DOUBTS);
      return tx.agenda;
    });
  }

  async #run<Value>(agenda: Agenda, work: Work<Message, Value>): Promise<Value> {
    const tx = new Transaction<Message>(this.#storage, this.#runtime, agenda);
    try {
      const value = await work(tx);
      if (!tx.isEmpty) this.#hooks.writing(tx);
      await tx.commit(() => (tx.isVanishing ? this.#wipe() : this.#arm(tx)));
      if (!tx.isEmpty) this.#runtime.meter.add('writes');
      this.#agenda = tx.isVanishing ? undefined : tx.agenda;
      if (tx.hasPosted) this.#hooks.posted();
      return value;
    } catch (error) {
      // The handler may have changed the room's memory to match writes that were never made.
      if (!(error instanceof Refusal && tx.isEmpty)) {
        this.#agenda = undefined;
        this.#armedAt = Infinity;
      }
      throw error;
    }
  }

  #wipe(): Promise<unknown> {
    this.#armedAt = Infinity;
    return Promise.all([this.#storage.deleteAlarm(), this.#storage.deleteAll()]);
  }

  /**
   * An alarm that rings early only re-arms itself, so it need not follow a deadline that moves on at
   * every turn. But ringing costs a write of its own, and moving it within another write does not.
   */
  async #arm({ agenda, now, isEmpty }: Transaction<Message>): Promise<void> {
    const at = earliest(agenda)?.at ?? Infinity;
    const isIdle = at > this.#armedAt && (at === Infinity || this.#armedAt - now < SOON_MS);
    if (at >= this.#armedAt && (isEmpty || !isIdle)) return;
    this.#armedAt = at;
    await (at === Infinity ? this.#storage.deleteAlarm() : this.#storage.setAlarm(at));
  }
}
