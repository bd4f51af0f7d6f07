import { configSchema, type Config } from '../../partners/protocol.ts';
import { seededChance } from '../../platform/chance.ts';
import { ManualClock } from '../../platform/clock.ts';
import type { Typed } from '../../platform/protocol.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Chance } from '../../platform/rules/chance.ts';
import { Runtime } from '../../platform/runtime.ts';
import { MemoryStorage } from '../../platform/storage/memory-storage.ts';
import { Transaction } from '../../platform/transaction.ts';
import { Player } from '../../player/player.ts';
import type { Command, Me } from '../../player/protocol.ts';
import type { Grant } from '../../player/rules/grants.ts';
import type { Settlement } from '../rules/campaign/attempt.ts';
import { campaignOf, type Campaign } from '../rules/campaign/campaign.ts';

const AGENDA = { room: 'solo', boot: '', deadlines: {}, posted: 0 };
const SECRET = 'nothing is signed with this, but a runtime needs it';

/** A write whose letters are handed back, since there is no other room to take them. */
class Write extends Transaction {
  readonly letters: Typed[] = [];

  override post(_party: unknown, _room: string, call: Typed): void {
    this.letters.push(call);
  }
}

/** The real ledger and slices of one player, with no room, network or other player around them. */
export class Solo {
  /** What the latest action that was accepted sent to other rooms. */
  letters: readonly Typed[] = [];
  readonly clock = new ManualClock();
  readonly chance: Chance;
  readonly config: Config;
  readonly campaign: Campaign;
  readonly #runtime: Runtime;
  readonly #storage = new MemoryStorage(this.clock, () => undefined);
  #player!: Player;
  #me?: Me;

  private constructor(seed: number, config: object) {
    this.chance = seededChance(seed);
    this.config = { ...configSchema.parse(config), canSignIn: false, webhookEvents: [] };
    this.campaign = campaignOf(this.config.fusion);
    this.#runtime = new Runtime({ variables: { VIRA_SECRET: SECRET }, clock: this.clock });
  }

  /** At home, with the terms accepted. */
  static async arrive(seed: number, config: object = {}): Promise<Solo> {
    const solo = new Solo(seed, config);
    await solo.must({ type: 'consent.accept' });
    await solo.enter();
    return solo;
  }

  /** The view after that action. */
  get me(): Me {
    return (this.#me ??= this.#player.view());
  }

  enter(): Promise<void> {
    return this.must({ type: 'home.enter', tab: 'home' });
  }

  async must(action: Command | Settlement | Grant): Promise<void> {
    const { chance, config } = this;
    const settings = { revision: 1, origins: [], config };
    const write = new Write(this.#storage, this.#runtime, AGENDA);
    const world = { partner: 'demo', playerId: 'p', settings, chance };
    const player = new Player(write, world, await Player.memoryIn(write));
    player.act(action);
    await write.commit(() => Promise.resolve());
    this.#player = player;
    this.#me = undefined;
    this.letters = write.letters;
  }

  /** Says whether the rules accepted it. */
  async tries(action: Command): Promise<boolean> {
    try {
      await this.must(action);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }
}
