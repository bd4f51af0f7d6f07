import canonicalize from 'canonicalize';
import { settingsFor } from '../partners/protocol.ts';
import { refuseIfFull } from '../platform/admission.ts';
import type { Client } from '../platform/client.ts';
import { nameOf } from '../platform/party.ts';
import type { Identity, Typed } from '../platform/protocol.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { digest } from '../platform/rules/digest.ts';
import { Player, SUSPENDED, type Memory } from './player.ts';
import { commandSchema, playerParty, type PlayerProtocol } from './protocol.ts';
import { COMMANDS, JOURNAL, journalOf, NOTES } from './records.ts';
import { prepare } from './registry.ts';
import { isTidying, tidy } from './tidy.ts';

type PlayerTx = Tx<PlayerProtocol>;
type Session = Pick<Identity, 'signedIn'>;

const ERASED = new Refusal('player_erased', 'This player was erased.');

/** With a letter, each of these opens a room. Without one, it returns to what is already open. */
const STARTS = ['fusion.start', 'challenge.enter', 'challenge.invite'];

const PURGE = 'purge';
const PURGE_PAGE = 40;

/** One player. It decides nothing about a game: it hands each action to the slice that owns it. */
export default class PlayerRoom extends Room<PlayerProtocol> {
  static override readonly party = playerParty;

  /** As the last transaction left it. */
  #memory?: Memory;

  protected override restore(): void {
    this.#memory = undefined;
  }

  protected override async joined(tx: PlayerTx, client: Client): Promise<void> {
    tx.send(client, { type: 'player.state', me: (await this.#load(tx, client)).view() });
  }

  protected override async intent(
    tx: PlayerTx,
    client: Client,
    { key, ...command }: PlayerProtocol['intent'],
  ): Promise<unknown> {
    return (await this.#once(tx, client, key, check(commandSchema, command))).result;
  }

  protected override async called(tx: PlayerTx, call: PlayerProtocol['call']): Promise<unknown> {
    if (call.type === 'player.command') {
      const { result, player } = await this.#once(tx, call.session, call.key, call.command);
      return { result, me: player.view() };
    }
    const player = await this.#load(tx, 'session' in call ? call.session : undefined, call.type);
    switch (call.type) {
      case 'player.visit':
      case 'player.glance':
      case 'player.view':
        // A lobby or a rematch may still hold a socket of theirs, and asks before it seats anyone.
        if (player.isErased) throw ERASED;
        if (player.standing.isSuspended) throw SUSPENDED;
        if (call.type === 'player.glance') return player.viewsOf(call.slices);
        if (call.session && player.visit()) this.#tell(tx, player);
        return call.type === 'player.view' ? player.view() : null;
      case 'player.inspect':
        if (player.isErased) throw ERASED;
        return { me: player.view(), standing: player.standing, data: player.personalData() };
      case 'player.subject':
        return player.standing.subject ?? null;
      case 'player.entries':
        return player.ledger.ofOrder(call.ref);
      case 'player.statement':
        return player.ledger.statement(call.asset, call.limit, call.after);
      case 'player.export':
        return player.personalData();
      case 'player.journal': {
        const { slice, limit, after } = call;
        const page = { limit, after, reverse: slice !== undefined };
        const { items, next } = await tx.list(slice ? journalOf(slice) : JOURNAL, page);
        return { entries: items.map(({ value }) => value), next };
      }
      default:
        return this.#act(tx, player, call);
    }
  }

  protected override async due(tx: PlayerTx, deadline: string): Promise<void> {
    if (deadline === PURGE) return this.#purge(tx);
    const player = await this.#load(tx);
    if (isTidying(deadline)) {
      const erase = (): Promise<unknown> => this.#act(tx, player, { type: 'privacy.erase' });
      return tidy(tx, deadline, { player, erase, isConnected: this.clients.size > 0 });
    }
    player.wake(deadline);
    this.#tell(tx, player);
  }

  /** After an erasure, the history goes too, a page at a time. */
  async #purge(tx: PlayerTx): Promise<void> {
    for (const history of [COMMANDS, JOURNAL, NOTES]) {
      const { items, next } = await tx.list<unknown>(history, { limit: PURGE_PAGE });
      for (const { id } of items) tx.delete(history.at(id));
      if (next) tx.setDeadline(PURGE, tx.now);
    }
  }

  /** `session` is absent when the server itself is asking. */
  async #load(tx: PlayerTx, session?: Session, purpose?: string): Promise<Player> {
    // Other rooms are called before anything is read, never between a read and its write.
    const settings = await settingsFor(this.rooms, this.partner);
    const { partner, chance } = this;
    const world = { partner, playerId: nameOf(this.id), settings, chance };
    const player = new Player(tx, world, (this.#memory ??= await Player.memoryIn(tx)));
    const objection = session && player.objectionTo(session, purpose);
    if (objection) throw objection;
    return player;
  }

  async #once(
    tx: PlayerTx,
    session: Session | undefined,
    key: string,
    command: Typed,
  ): Promise<{ result: unknown; player: Player }> {
    const action = await prepare(this.rooms, this.partner, command);
    const player = await this.#load(tx, session, command.type);
    if (player.isErased) throw ERASED;
    // A retry may come with another of the partner's keys.
    const fingerprint = digest(String(canonicalize({ ...command, by: undefined })));
    const done = await tx.get(COMMANDS.at(key));
    if (done?.fingerprint === fingerprint) return { result: done.result, player };
    if (done) throw new Refusal('key_reused', 'This key was already used for another command.');
    const result = await this.#act(tx, player, action);
    if (tx.hasPosted && STARTS.includes(command.type)) refuseIfFull(this.runtime);
    tx.put(COMMANDS.at(key), { fingerprint, at: tx.now, result });
    return { result, player };
  }

  async #act(tx: PlayerTx, player: Player, action: Typed): Promise<unknown> {
    let result: unknown = null;
    if (action.type !== 'privacy.erase') {
      await player.recall(action);
      result = player.act(action);
    }
    if (action.type === 'privacy.erase' || action.type === 'moderation.erase') {
      player.erase();
      tx.setDeadline(PURGE, tx.now);
    }
    this.#tell(tx, player);
    return result;
  }

  #tell(tx: PlayerTx, player: Player): void {
    const me = this.clients.size > 0 && player.view();
    for (const client of this.clients) {
      const objection = player.objectionTo(client);
      if (objection) tx.dismiss(client, objection);
      else if (me) tx.send(client, { type: 'player.state', me });
    }
  }
}
