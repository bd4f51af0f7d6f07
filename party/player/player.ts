import { admitAction, type Settings } from '../partners/protocol.ts';
import type { Identity, Typed } from '../platform/protocol.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import type { Chance } from '../platform/rules/chance.ts';
import type { Transaction } from '../platform/transaction.ts';
import { Ledger, WALLET } from './ledger.ts';
import type { Me, PersonalData } from './protocol.ts';
import { HEAD, journalOf, NOTES, type Head } from './records.ts';
import { SLICES, type Registered } from './registry.ts';
import type { Outcome, SliceContext } from './rules/slice.ts';
import { STRANGER, type Standing } from './rules/standing.ts';
import { walletView } from './rules/wallet-view.ts';
import type { Credited, Moved, Wallet } from './rules/wallet.ts';
import { planTidying } from './tidy.ts';

interface World extends Identity {
  settings: Settings;
  chance: Chance;
}

/** What every action reads, which would cost more to fetch than most actions do to carry out. */
export interface Memory {
  states: Map<Registered, unknown>;
  head: Head;
  /** Absent until the player's first act. */
  wallet?: Wallet;
}

export const SUSPENDED = new Refusal('player_suspended', 'This player is suspended.');

/** What a suspended player may still do. */
const DATA_RIGHTS = new Set(['player.export', 'privacy.erase']);

/** A payment can be reversed after its payer was erased, and the books must still say so. */
const MONEY = /^(payment\.|wallet\.moved)/;
const WITNESSES = SLICES.filter(({ slice }) => 'standing' in slice);
const BOOKKEEPERS = SLICES.filter(({ slice }) => slice.keepsBooks);

function ownerOf({ type }: Typed): Registered {
  const owner = SLICES.find(({ name }) => type.startsWith(`${name}.`));
  if (!owner) throw new Error(`No slice is registered for ${type}.`);
  return owner;
}

/** One player's ledger and slices, within one transaction. */
export class Player {
  readonly ledger: Ledger;
  readonly #nextRevision: number;
  #standing?: Standing;
  #topic?: { id: string; notes: Record<string, unknown> };

  /** It changes `memory` as it writes, so that is stale if the transaction then fails. */
  constructor(
    private readonly tx: Transaction,
    private readonly world: World,
    private readonly memory: Memory,
  ) {
    this.ledger = Ledger.open(tx, memory.wallet, world.settings.config.wallet.welcome);
    this.#nextRevision = memory.head.revision + 1;
  }

  static async memoryIn(tx: Transaction): Promise<Memory> {
    const head = (await tx.get(HEAD)) ?? { revision: 0, journalLength: 0 };
    const states: Memory['states'] = new Map();
    for (const owner of SLICES) {
      states.set(owner, (await tx.get(owner.slot)) ?? owner.slice.initial);
    }
    return { states, head, wallet: await tx.get(WALLET) };
  }

  get standing(): Standing {
    const { config } = this.world.settings;
    return (this.#standing ??= WITNESSES.reduce(
      (known, owner) => ({
        ...known,
        ...owner.slice.standing?.(this.memory.states.get(owner), owner.configOf(config)),
      }),
      STRANGER,
    ));
  }

  get isErased(): boolean {
    return this.memory.head.erasedAt !== undefined;
  }

  /** Why a session no longer opens this player, if it does not. */
  objectionTo({ signedIn }: Pick<Identity, 'signedIn'>, purpose?: string): Refusal | undefined {
    if (this.isErased) return new Refusal('invalid_token', 'This player was erased.');
    // Or signing out of a shared phone would leave the account open to whoever comes next.
    if (!signedIn && this.standing.signedIn) {
      return new Refusal('invalid_token', 'This guest has since signed in.');
    }
    const isShutOut = this.standing.isSuspended && !DATA_RIGHTS.has(purpose ?? '');
    return isShutOut ? SUSPENDED : undefined;
  }

  /** Reads the notes on an action's topic, before it is carried out. */
  async recall(action: Typed): Promise<void> {
    const id = ownerOf(action).slice.topicOf?.(action);
    if (id !== undefined) this.#topic = { id, notes: (await this.tx.get(NOTES.at(id))) ?? {} };
  }

  /** Hands a command or a letter to the slice whose name its type begins with. */
  act(action: Typed): unknown {
    unwrap(admitAction(this.world.settings.config, action));
    const owner = ownerOf(action);
    this.#offer((other, state) => other.slice.before?.(state, action, this.#context(other)));
    const outcome = unwrap(
      owner.slice.apply(this.memory.states.get(owner), action, this.#context(owner)),
    );
    this.#carryOut(owner, outcome);
    return outcome.result ?? null;
  }

  /** A slice's own deadline came. However late it rings, that is no sign of the player. */
  wake(deadline: string): void {
    const { at } = this.memory.head;
    this.act({ type: deadline });
    this.#advance({ at });
  }

  /** Says whether any slice had something to do. */
  visit(): boolean {
    return this.#offer((owner, state) => owner.slice.visit?.(state, this.#context(owner)));
  }

  /** Every slice forgets the person. The ledger stays, and nothing leads to it any more. */
  erase(): void {
    for (const [owner, state] of this.memory.states) {
      const outcome = owner.slice.erase?.(state, this.#context(owner));
      this.#carryOut(owner, outcome ? unwrap(outcome) : { state: owner.slice.initial });
    }
    this.#advance({ erasedAt: this.tx.now });
  }

  view(): Me {
    const { signedIn, hasConsent, isRecoverable } = this.standing;
    return {
      playerId: this.world.playerId,
      revision: this.memory.head.revision,
      ...walletView(this.ledger.wallet),
      standing: { signedIn, hasConsent, isRecoverable },
      ...this.viewsOf(),
    } as Me;
  }

  /** By default, of all the slices that a player may see. */
  viewsOf(names?: readonly string[]): Partial<Me> {
    const views: Record<string, unknown> = {};
    for (const [owner, state] of this.memory.states) {
      if (owner.slice.isPrivate || names?.includes(owner.name) === false) continue;
      views[owner.name] = owner.slice.view(state, this.#context(owner));
    }
    return views;
  }

  personalData(): PersonalData {
    const { partner, playerId } = this.world;
    const slices = [...this.memory.states]
      .filter(([{ slice }]) => slice.initial !== null)
      .map(([{ name, slice }, state]): [string, unknown] => [
        name,
        slice.exported?.(state) ?? state,
      ]);
    return {
      partner,
      playerId,
      holdings: this.ledger.wallet.holdings,
      records: Object.fromEntries(slices),
    };
  }

  #carryOut(
    owner: Registered,
    { state, moves = [], mail = [], journal = [], events = [], note, wakeAt }: Outcome<unknown>,
  ): void {
    const { tx } = this;
    const entries = this.ledger.book(moves);
    this.memory.wallet = this.ledger.wallet;
    if (wakeAt !== undefined) tx.setDeadline(`${owner.name}.due`, wakeAt);
    if (state !== this.memory.states.get(owner)) tx.put(owner.slot, state);
    this.memory.states.set(owner, state);
    this.#standing = undefined;
    for (const letter of mail) tx.mail(letter);
    if (note !== undefined && this.#topic && !this.isErased) {
      this.#topic.notes[owner.name] = note;
      tx.put(NOTES.at(this.#topic.id), this.#topic.notes);
    }
    let { journalLength } = this.memory.head;
    // A letter can still come after an erasure. Its money counts, but it leaves no history.
    for (const data of this.isErased ? [] : journal) {
      tx.put(journalOf(owner.name).at(journalLength++), { at: tx.now, slice: owner.name, data });
    }
    this.#advance({ journalLength });
    const assets = moves.filter(({ kind }) => kind === 'credit').map(({ asset }) => asset);
    const credited: Credited[] = assets.length > 0 ? [{ type: 'wallet.credited', assets }] : [];
    const moved: Moved[] = entries.length > 0 ? [{ type: 'wallet.moved', entries }] : [];
    for (const event of [...credited, ...moved, ...events]) {
      const listeners = this.isErased && MONEY.test(event.type) ? BOOKKEEPERS : undefined;
      this.#offer(
        (listener, heard) => listener.slice.hear?.(heard, event, this.#context(listener)),
        listeners,
      );
    }
  }

  /** An erased player takes no part in anything new. */
  #offer(
    respond: (owner: Registered, state: unknown) => Outcome<unknown> | undefined,
    among = this.isErased ? [] : SLICES,
  ): boolean {
    let wasTaken = false;
    for (const owner of among) {
      const outcome = respond(owner, this.memory.states.get(owner));
      if (!outcome) continue;
      this.#carryOut(owner, outcome);
      wasTaken = true;
    }
    return wasTaken;
  }

  #advance(changes: Partial<Head>): void {
    this.memory.head = {
      ...this.memory.head,
      revision: this.#nextRevision,
      at: this.tx.now,
      ...changes,
    };
    this.tx.put(HEAD, this.memory.head);
    planTidying(this.tx);
  }

  #context(owner: Registered): SliceContext<unknown> {
    const { partner, playerId, chance, settings } = this.world;
    return {
      now: this.tx.now,
      partner,
      playerId,
      revision: settings.revision,
      config: owner.configOf(settings.config),
      chance,
      wallet: this.ledger.wallet,
      standing: this.standing,
      note: this.#topic?.notes[owner.name],
    };
  }
}
