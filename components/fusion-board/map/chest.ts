import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { RouteChest } from '../../../party/fusion/rules/campaign/campaign.ts';
import { chestStatus } from '../../../party/fusion/rules/campaign/lock.ts';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { burstStyles } from '../goods/burst.styles.ts';
import { chestBurst } from '../goods/burst.ts';
import { goodsChips, goodsStyles } from '../goods/goods.ts';
import { FusionScreen } from '../screen.ts';
import { cuePlayer } from '../sounds.ts';
import { chestStyles } from './chest.styles.ts';
import { strings } from './strings.ts';

/** A chest on the route: what it holds, what it waits for, and its opening. */
export default class RouteChestScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, goodsStyles, burstStyles, chestStyles];

  readonly heading = { key: 'fusion.map.chest.heading', 'pt-BR': 'Baú de rota', en: 'Route chest' };

  @property({ attribute: false }) prize!: RouteChest;

  /** What the server paid, if the chest was opened here. */
  @state() private paid?: Goods;

  readonly #words = new Locale(this, strings);
  readonly #cue = cuePlayer(new Sound(this));

  protected override render(): TemplateResult {
    const { prize, paid, isBusy } = this;
    const t = this.#words.t.chest;
    // The socket can tell of the claim before its answer comes.
    const status = isBusy ? 'ready' : chestStatus(prize, this.me.fusion);
    const isReady = status === 'ready';
    const news = {
      locked: t.milestone(prize.stage),
      ready: t.status.ready,
      claimed: paid ? t.paid : t.claimed,
    };
    return html`${chestBurst(prize.tier, isBusy ? 'shaking' : status, paid)}
      ${goodsChips(paid ?? prize.goods, this.#words)}
      <p class="sentence" role="status">${news[status]}</p>
      ${status === 'claimed' ? nothing : this.renderProblem(t.problems)}
      <button
        class="button ${status === 'locked' ? '' : 'primary'}"
        part="button ${status === 'locked' ? '' : 'primary-button'}"
        @click=${() => (isReady ? this.#claim() : this.game.back())}
      >
        ${isReady ? t.open : t.done}
      </button>`;
  }

  async #claim(): Promise<void> {
    const reply = await this.run({ type: 'fusion.claim-chest', stage: this.prize.stage });
    if (!reply) return;
    this.paid = reply.result;
    this.#cue('victory');
    this.game.preferences.vibrate(40);
  }
}

define('fusion-route-chest', RouteChestScreen);
