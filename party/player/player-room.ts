import canonicalize from 'canonicalize';
import { settingsFor, type Settings } from '../partners/protocol.ts';
import { nameOf } from '../platform/party.ts';
import type { Typed } from '../platform/protocol.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { digest } from '../platform/rules/digest.ts';
import { collection } from '../platform/storage/records.ts';
import { playerParty, type Command, type Me, type PlayerProtocol } from './protocol.ts';
import { SLICES, type Registered } from './registry.ts';
import type { SliceContext } from './rules/slice.ts';

type PlayerTx = Tx<PlayerProtocol>;

/** Commands that were carried out, by idempotency key. */
const COMMANDS = collection<{ fingerprint: string; at: number; result: unknown }>('command');

/** One player. It decides nothing about a game: it hands each action to the slice that owns it. */
export default class PlayerRoom extends Room<PlayerProtocol> {
  static override readonly party = playerParty;

  protected override async called(tx: PlayerTx, call: PlayerProtocol['call']): Promise<unknown> {
    // The only network call, made before anything is read.
    const settings = await settingsFor(this.rooms, this.partner);
    switch (call.type) {
      case 'player.view':
        return this.#view(tx, settings);
      case 'player.command': {
        const result = await this.#once(tx, settings, call.key, call.command);
        return { result, me: await this.#view(tx, settings) };
      }
      default:
        return this.#dispatch(tx, settings, call);
    }
  }

  async #once(tx: PlayerTx, settings: Settings, key: string, command: Command): Promise<unknown> {
    const fingerprint = digest(String(canonicalize(command)));
    const done = await tx.get(COMMANDS.at(key));
    if (done?.fingerprint === fingerprint) return done.result;
    if (done) throw new Refusal('key_reused', 'This key was already used for another command.');
    const result = await this.#dispatch(tx, settings, command);
    tx.put(COMMANDS.at(key), { fingerprint, at: tx.now, result });
    return result;
  }

  async #dispatch(tx: PlayerTx, settings: Settings, action: Typed): Promise<unknown> {
    const owner = SLICES.find(({ name }) => action.type.startsWith(`${name}.`));
    if (!owner) throw new Error(`No slice is registered for ${action.type}.`);
    const { slice, slot } = owner;
    const before = (await tx.get(slot)) ?? slice.initial;
    const outcome = unwrap(slice.apply(before, action, this.#context(tx, settings, owner)));
    if (outcome.state !== before) tx.put(slot, outcome.state);
    for (const { party, room, call } of outcome.mail ?? []) tx.post({ name: party }, room, call);
    return outcome.result ?? null;
  }

  async #view(tx: PlayerTx, settings: Settings): Promise<Me> {
    const views: Record<string, unknown> = {};
    for (const owner of SLICES) {
      const state = (await tx.get(owner.slot)) ?? owner.slice.initial;
      views[owner.name] = owner.slice.view(state, this.#context(tx, settings, owner));
    }
    return { playerId: nameOf(this.id), ...views } as Me;
  }

  #context(tx: PlayerTx, { revision, config }: Settings, owner: Registered): SliceContext<unknown> {
    return {
      now: tx.now,
      partner: this.partner,
      playerId: nameOf(this.id),
      revision,
      config: owner.configOf(config),
      chance: this.chance,
    };
  }
}
