import { serverFull } from './admission.ts';
import { OUTBOX_DEADLINE } from './agenda.ts';
import { censusOf } from './census.ts';
import { FIRST_RETRY_MS, OUTBOX, RETURNED, type Letter } from './outbox.ts';
import type { Typed } from './protocol.ts';
import type { Refusal } from './refusal.ts';
import type { Rooms } from './rooms.ts';
import type { Runtime } from './runtime.ts';
import type { Store } from './store.ts';
import type { Transaction } from './transaction.ts';

const LAST_RETRY_MS = 60_000;
/** A returned letter takes two keys of a write. */
const PAGE = 50;

interface Handled {
  id: string;
  letter: Letter;
  refusal?: Refusal;
}

/** The letters of one page that need no further try. */
interface Haul {
  handled: Handled[];
  /** If they were the last in the outbox, how many letters it had ever taken by then. */
  lastOf?: number;
}

/** Empties a room's outbox. It calls other rooms between transactions, never inside one. */
export class Courier<Message extends Typed> {
  readonly #store: Store<Message>;
  readonly #rooms: Rooms;
  readonly #runtime: Runtime;
  readonly #isBusy: () => boolean;
  /** Delivered, and still in the outbox. If they are forgotten they only go again. */
  #unstruck?: Haul;
  #failures = 0;
  #hasMadeRound = false;
  #current: Promise<unknown> = Promise.resolve();
  #next?: Promise<void>;

  constructor(store: Store<Message>, rooms: Rooms, runtime: Runtime, isBusy: () => boolean) {
    this.#store = store;
    this.#rooms = rooms;
    this.#runtime = runtime;
    this.#isBusy = isBusy;
  }

  /** Resolves once every letter posted so far has been tried. */
  deliver(): Promise<void> {
    if (this.#next) return this.#next;
    const round = this.#current.then(() => {
      this.#next = undefined;
      return this.#round();
    });
    this.#current = round.catch(() => undefined);
    return (this.#next = round);
  }

  /** Whether a letter may never have been tried: a new one, or one left by a process that died. */
  owes(tx: Transaction<Message>): boolean {
    return tx.hasPosted || (!this.#hasMadeRound && tx.deadline(OUTBOX_DEADLINE) !== undefined);
  }

  /** Strikes the letters that were left for the room's next write. */
  catchUp(tx: Transaction<Message>): void {
    if (this.#unstruck) this.#strike(tx, this.#unstruck);
    this.#unstruck = undefined;
  }

  async #round(): Promise<void> {
    if (this.#unstruck) await this.#store.transact((tx) => this.catchUp(tx));
    /** Rooms that did not answer. Their later letters wait too, to stay in order. */
    const stalled = new Set<string>();
    let after: string | undefined;
    do {
      const page = await this.#store.transact(async (tx) => ({
        ...(await tx.list(OUTBOX, { limit: PAGE, after })),
        posted: tx.agenda.posted,
      }));
      const handled: Handled[] = [];
      const routes = new Map<string, Promise<void>>();
      for (const { id, value: letter } of page.items) {
        const to = `${letter.party}/${letter.room}`;
        const turn = async (): Promise<void> => {
          if (stalled.has(to)) return;
          const refusal = await this.#hand(letter);
          const fate = !refusal ? 'delivered' : isPassing(refusal) ? 'retried' : 'returned';
          this.#runtime.meter.add('letters', fate);
          if (fate === 'retried') stalled.add(to);
          else handled.push({ id, letter, refusal });
        };
        routes.set(to, routes.get(to)?.then(turn) ?? turn());
      }
      await Promise.all(routes.values());
      after = page.next;
      if (!after) this.#failures = stalled.size > 0 ? this.#failures + 1 : 0;
      const isRoutine = handled.length === 1 && page.items.length === 1 && !handled[0]?.refusal;
      const haul = { handled, lastOf: after || stalled.size > 0 ? undefined : page.posted };
      if (isRoutine && this.#isBusy()) this.#unstruck = haul;
      else await this.#store.transact((tx) => this.#strike(tx, haul));
    } while (after);
    this.#hasMadeRound = true;
  }

  async #hand({ call, key, ...to }: Letter): Promise<Refusal | undefined> {
    const census = censusOf(this.#runtime);
    if (census.isCrowded && !census.isAwake(to.party, to.room)) return serverFull();
    // Counted now, or letters that go together would all find the same space free.
    census.woke({ name: to.party }, to.room);
    return this.#rooms.send(to, { call, key }).then(
      () => undefined,
      (error: unknown) => this.#runtime.refusalFor(error),
    );
  }

  #strike(tx: Transaction<Message>, { handled, lastOf }: Haul): void {
    for (const { id, letter, refusal } of handled) {
      tx.delete(OUTBOX.at(id));
      if (!refusal) continue;
      tx.put(RETURNED.at(id), { ...letter, code: refusal.code, at: tx.now });
      this.#runtime.report(new Error(`${letter.call.type} was returned.`, { cause: refusal }));
    }
    const isEmptied = lastOf === tx.agenda.posted;
    const wait = Math.min(FIRST_RETRY_MS * 2 ** Math.max(0, this.#failures - 1), LAST_RETRY_MS);
    tx.setDeadline(OUTBOX_DEADLINE, isEmptied ? undefined : tx.now + wait);
  }
}

/** A fault, an overload or a changed secret says nothing against the letter itself. */
const isPassing = ({ status }: Refusal): boolean =>
  status >= 500 || status === 429 || status === 401;
