import { seededChance } from '../../../platform/chance.ts';
import { playMatch } from './arena.ts';
import { Bot } from './bot.ts';
import { arrive, claimDaily, claimRewards, payByPix } from './chores.ts';
import { Clan } from './clan.ts';
import { playStage } from './fusion.ts';
import type { Scene } from './scene.ts';

type Step = (bot: Bot) => Promise<void>;

const CLAN_SIZE = 4;

/** Bots who come, play and go. New ones keep coming, since much can be done only once a day. */
export class Troupe {
  readonly bots: Bot[] = [];
  #clan = new Clan();

  constructor(
    private readonly scene: Scene,
    private readonly seed: number,
  ) {}

  /** Keeps `size` bots at play until the scene closes. Two in three are in the arena. */
  async perform(size: number): Promise<void> {
    await Promise.all(
      Array.from({ length: size }, async (_, place) => {
        while (!this.scene.isClosing) await this.#visit(place % 3 === 2 ? playStage : playMatch);
      }),
    );
  }

  /** Three games at most, since a fourth match against the same rival would pay no prize. */
  async #visit(game: Step): Promise<void> {
    const bot = new Bot(this.scene, seededChance(this.seed + this.bots.length));
    if (this.bots.length % CLAN_SIZE === 0) this.#clan = new Clan();
    this.bots.push(bot);
    const clan = this.#clan;
    const [enter, donate] = [() => clan.enter(bot), () => clan.donate(bot)];
    const steps = [claimDaily, enter, payByPix, game, donate, game, donate, claimRewards, game];
    await arrive(bot);
    for (const step of steps) if (!this.scene.isClosing) await step(bot);
  }
}
