import { visitOf } from './admission.ts';
import { earliest, OUTBOX_DEADLINE } from './agenda.ts';
import { Client } from './client.ts';
import { Courier } from './courier.ts';
import { admitCall, admitNewSocket, admitPage, admitSocket, roomOf } from './gate.ts';
import type { Connection, Host, Lobby } from './host.ts';
import { partiesOf } from './hosts/partykit.ts';
import { refuseSocket } from './hosts/upgrade.ts';
import { LIMITS } from './limits.ts';
import { FIRST_RETRY_MS } from './outbox.ts';
import { partnerOf, type Party } from './party.ts';
import type { Frame, Protocol } from './protocol.ts';
import { LETTERS_PER_PRUNING, pruneReceipts, RECEIVED } from './receipts.ts';
import { check, Refusal } from './refusal.ts';
import { Rooms, type Envelope, type Expulsion } from './rooms.ts';
import type { Chance } from './rules/chance.ts';
import { runtimeOf, type Runtime } from './runtime.ts';
import { MemoryStorage } from './storage/memory-storage.ts';
import { Store } from './store.ts';
import type { Transaction } from './transaction.ts';

export type Tx<P extends Protocol> = Transaction<P['message']>;
export type RoomClass = Pick<typeof Room, 'party' | 'onBeforeConnect' | 'onBeforeRequest'> &
  (new (host: Host) => Room);

type Done = void | Promise<void>;

/** How long a deadline whose handler failed waits before it is tried again. */
const FAULT_PAUSE_MS = 5000;
/** One alarm handles this many deadlines; the rest ring again at once, letting clients in between. */
const DEADLINES_PER_ALARM = 32;

const answer = (seq: number, result: unknown): Frame =>
  result instanceof Refusal
    ? { type: 'error', seq, error: result.problem }
    : { type: 'ack', seq, result: result ?? null };

/**
 * The base of every room: a PartyKit `Party.Server`. A subclass names its `party` and writes the
 * handlers that it needs. Handlers run one at a time, each in a transaction; one that throws
 * changes nothing, and a thrown `Refusal` is the sender's answer.
 */
export abstract class Room<P extends Protocol = Protocol> {
  declare static readonly party: Party;

  /** Rebuilds memory from storage: on waking, and after a transaction that failed halfway. */
  protected restore?(tx: Tx<P>): Done;
  /** The server was down while deadlines were pending. Runs before any of them is handled. */
  protected restarted?(tx: Tx<P>): Done;
  /** A socket passed the gate, and is among `clients`. A refusal closes it. */
  protected joined?(tx: Tx<P>, client: Client): Done;
  /** A socket closed, and is no longer among `clients`. */
  protected left?(tx: Tx<P>, client: Client): Done;
  /**
   * Its result goes back in the `ack`. A `Refusal` that is returned, not thrown, keeps its writes.
   * A function is run afterwards, while the room gets on with other events, and gives the result.
   */
  protected intent?(tx: Tx<P>, client: Client, intent: P['intent']): unknown;
  /** A call or a letter. What this returns answers a call. */
  protected called?(tx: Tx<P>, call: P['call']): unknown;
  /** A deadline came, and is already cleared. */
  protected due?(tx: Tx<P>, deadline: string): Done;
  /** The room is about to write again, and can tidy its outbox then. */
  protected isBusy?(): boolean;

  protected readonly rooms: Rooms;
  protected readonly chance: Chance;
  protected readonly runtime: Runtime;

  readonly #party: Party<P>;
  readonly #store: Store<P['message']>;
  readonly #courier: Courier<P['message']>;
  readonly #sockets = new Map<Connection, Client>();
  readonly #joined = new Set<Client>();
  #lettersHeard = 0;

  constructor(host: Host) {
    const runtime = runtimeOf(host.env);
    const party = (this.constructor as RoomClass).party as Party<P>;
    const storage = party.volatile
      ? new MemoryStorage(runtime.clock, () => runtime.background(this.onAlarm()))
      : host.storage;
    const parties = partiesOf(host);

    this.#party = party;
    this.runtime = runtime;
    this.chance = runtime.chance;
    this.rooms = new Rooms(runtime, () => parties ?? partiesOf(host));
    this.#store = new Store(storage, runtime, {
      wake: async (tx, restarted) => {
        await this.restore?.(tx);
        if (restarted) await this.restarted?.(tx);
      },
      writing: (tx) => this.#courier.catchUp(tx),
      posted: () => runtime.background(this.#courier.deliver()),
    });
    this.#courier = new Courier(this.#store, this.rooms, runtime, () => this.isBusy?.() ?? false);
  }

  protected get id(): string {
    return this.#store.room;
  }

  protected get partner(): string {
    return partnerOf(this.id);
  }

  protected get clients(): ReadonlySet<Client> {
    return this.#joined;
  }

  /** For work that calls out between two transactions. A handler must not wait for this. */
  protected transact<Value>(work: (tx: Tx<P>) => Value | Promise<Value>): Promise<Value> {
    return this.#store.transact(work);
  }

  static async onBeforeConnect(request: Request, { env }: Lobby): Promise<Request | Response> {
    const runtime = runtimeOf(env);
    return admitNewSocket(this.party, request, runtime).then(
      () => request,
      (error: unknown) => refuseSocket(runtime, error),
    );
  }

  static async onBeforeRequest(request: Request, { env }: Lobby): Promise<Request | Response> {
    const runtime = runtimeOf(env);
    return admitCall(request, runtime).then(
      () => request,
      (error: unknown) => runtime.refusalFor(error).toResponse(),
    );
  }

  async onConnect(connection: Connection, { request }: { request: Request }): Promise<void> {
    const client = new Client(connection, request, this.runtime, {
      dismissed: () => this.#joined.delete(client),
      lost: () => this.runtime.background(this.onClose(connection)),
    });
    this.#sockets.set(connection, client);
    this.#countSocket(1);
    try {
      this.#store.room ||= roomOf(request);
      await this.#store.transact(async (tx) => {
        const who = await admitSocket(this.#party, request, this.runtime);
        await admitPage(this.rooms, this.partner, client.origin);
        client.playerId = who?.playerId ?? '';
        client.signedIn = who?.signedIn ?? false;
        if (this.#joined.size >= (this.#party.maxSockets ?? LIMITS.socketsPerRoom)) {
          throw new Refusal('room_full', 'This room has no place for another socket.');
        }
        client.countAs(visitOf(this.runtime, request, { party: this.#party, room: this.id, who }));
        this.#joined.add(client);
        tx.send(client, { type: 'ready', now: tx.now });
        try {
          await this.joined?.(tx, client);
        } catch (error) {
          this.#joined.delete(client);
          throw error;
        }
      });
    } catch (error) {
      client.dismiss(this.runtime.refusalFor(error));
    }
  }

  async onMessage(data: unknown, connection: Connection): Promise<void> {
    const client = this.#sockets.get(connection);
    const numbered = client?.read(data);
    if (!client || !numbered || !this.#party.intents) return;
    const { seq } = numbered;
    try {
      const intent = check(this.#party.intents, numbered.intent);
      this.runtime.meter.add('intents', this.#party.name);
      const rest = await this.#store.transact(async (tx) => {
        if (!this.#joined.has(client)) return undefined;
        const result = await this.intent?.(tx, client, intent);
        if (typeof result === 'function') return result as () => unknown;
        tx.send(client, answer(seq, result));
        return undefined;
      });
      if (rest) client.tell(answer(seq, await rest()));
    } catch (error) {
      client.tell({ type: 'error', seq, error: this.runtime.refusalFor(error).problem });
    }
  }

  async onClose(connection: Connection): Promise<void> {
    const client = this.#sockets.get(connection);
    if (!client) return;
    this.#countSocket(-1);
    this.#sockets.delete(connection);
    client.close();
    await this.#store
      .transact((tx) => (this.#joined.delete(client) ? this.left?.(tx, client) : undefined))
      .catch(this.runtime.report);
  }

  onError(connection: Connection): Promise<void> {
    return this.onClose(connection);
  }

  async onRequest(request: Request): Promise<Response> {
    try {
      await admitCall(request, this.runtime);
      this.#store.room ||= roomOf(request);
      const { key, deliver, ...envelope } = (await request.json()) as Envelope;
      if (envelope.call.type === 'room.expel') {
        await this.#expel(envelope.call as Expulsion);
        return Response.json({ result: null });
      }
      if (!this.#party.calls) throw new Refusal('not_found', 'This room takes no calls.');
      const call = check(this.#party.calls, envelope.call);
      const { result, waiting } = await this.#store.transact(async (tx) => {
        if (key && (await tx.get(RECEIVED.at(key))) !== undefined) return {};
        const result = await this.called?.(tx, call);
        if (key) tx.put(RECEIVED.at(key), tx.now);
        return { result, waiting: this.#courier.owes(tx) };
      });
      if (key && this.#lettersHeard++ % LETTERS_PER_PRUNING === 0) {
        const { startedAt } = this.runtime;
        this.runtime.background(this.#store.transact((tx) => pruneReceipts(tx, startedAt)));
      }
      if (deliver && waiting) await this.#courier.deliver().catch(this.runtime.report);
      return Response.json({ result: result ?? null });
    } catch (error) {
      return this.runtime.refusalFor(error).toResponse();
    }
  }

  /** Called while the socket is among the room's own. */
  #countSocket(by: 1 | -1): void {
    const { meter } = this.runtime;
    meter.add('sockets', this.#party.name, by);
    if (this.#sockets.size === 1) meter.add('rooms', this.#party.name, by);
  }

  #expel({ playerId, problem }: Expulsion): Promise<void> {
    return this.#store.transact(async (tx) => {
      for (const client of [...this.#joined].filter((it) => it.playerId === playerId)) {
        this.#joined.delete(client);
        tx.dismiss(client, new Refusal(problem.code, problem.message));
        await this.left?.(tx, client);
      }
    });
  }

  async onAlarm(): Promise<void> {
    this.#store.alarmRang();
    for (let turn = 0; turn < DEADLINES_PER_ALARM; turn++) {
      const name = await this.#handleFirstDeadline();
      if (name === undefined) return;
      if (name === OUTBOX_DEADLINE) await this.#courier.deliver();
    }
  }

  async #handleFirstDeadline(): Promise<string | undefined> {
    let name: string | undefined;
    try {
      await this.#store.transact((tx) => {
        const first = earliest(tx.agenda);
        if (!first || first.at > tx.now) return;
        ({ name } = first);
        // Only the courier clears its deadline, so that a crash on its round loses nothing.
        if (name === OUTBOX_DEADLINE) return tx.setDeadline(name, tx.now + FIRST_RETRY_MS);
        tx.setDeadline(name, undefined);
        return this.due?.(tx, name);
      });
    } catch (error) {
      const failed = name;
      if (failed === undefined) throw error;
      this.runtime.report(error);
      await this.#store.transact((tx) => tx.setDeadline(failed, tx.now + FAULT_PAUSE_MS));
    }
    return name;
  }
}
