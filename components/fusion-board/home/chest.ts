import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { isReady, type TimedChest } from '../../../party/fusion/rules/chest/timer.ts';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { excerpt, Locale, type Phrase } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import '../countdown.ts';
import { burstStyles } from '../goods/burst.styles.ts';
import { chestBurst } from '../goods/burst.ts';
import { goodsChips, goodsStyles } from '../goods/goods.ts';
import { FusionScreen } from '../screen.ts';
import { chestStyles } from './chest.styles.ts';
import { OPENING } from './sounds.ts';
import { strings } from './strings.ts';

/** One timed chest: what it holds and when it opens. One that is full opens as it is shown. */
export default class ChestScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, goodsStyles, burstStyles, chestStyles];

  tier: TimedChest['tier'] = 'wood';

  @state() private won?: Goods;

  readonly #locale = new Locale(this, strings);
  readonly #sound = new Sound(this);

  get heading(): Phrase {
    return excerpt(strings, (t) => t.tiers[this.tier]);
  }

  get #chest(): TimedChest | undefined {
    return this.me.chest.find(({ tier }) => tier === this.tier);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated && this.#chest && isReady(this.#chest, this.game.now())) void this.#open();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { won, tier, game } = this;
    const { t } = this.#locale;
    const timed = this.#chest;
    if (!timed) return nothing;
    const canOpen = !won && (this.isBusy || isReady(timed, game.now()));
    const wait = html`<p class="centred">
      ${won ? t.refillsIn : t.opensIn}
      <fusion-countdown class="figure" .until=${timed.readyAt} .game=${game}></fusion-countdown>
    </p>`;
    return html`${chestBurst(tier, this.isBusy ? 'shaking' : canOpen ? 'ready' : 'locked', won)}
      <div class="contents ${won ? 'won' : ''}" role="status">
        <p class="figure centred">${won ? t.won : t.holds}</p>
        ${goodsChips(won ?? timed.contents, this.#locale)}
      </div>
      ${canOpen || timed.readyAt === null ? nothing : wait} ${this.renderProblem(t.problems)}
      <button
        class="button primary"
        part="button primary-button"
        aria-busy=${this.isBusy}
        ?hidden=${!won && !canOpen}
        @click=${() => (won ? game.close() : this.#open())}
      >
        ${won ? t.great : t.open}
      </button>`;
  }

  async #open(): Promise<void> {
    const reply = await this.run({ type: 'chest.open', tier: this.tier });
    if (!reply) return;
    this.won = reply.result.contents;
    this.#sound.play(OPENING);
    this.game.preferences.vibrate(30);
    await this.updateComplete;
    moveFocus(this.renderRoot.querySelector<HTMLElement>('.primary'));
  }
}

define('fusion-timed-chest', ChestScreen);
