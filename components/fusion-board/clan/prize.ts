import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { burstStyles } from '../goods/burst.styles.ts';
import { chestBurst } from '../goods/burst.ts';
import { goodsChips, goodsStyles } from '../goods/goods.ts';
import { chestStyles } from '../home/chest.styles.ts';
import { OPENING } from '../home/sounds.ts';
import { FusionScreen } from '../screen.ts';
import { headingOf, strings } from './strings.ts';

/** The chest of one week's goal, which opens as it is shown. */
export default class Prize extends FusionScreen {
  static override styles = [FusionScreen.styles, goodsStyles, burstStyles, chestStyles];

  readonly heading = headingOf('chest');

  week = 0;

  @state() private won?: Goods;

  readonly #locale = new Locale(this, strings);
  readonly #sound = new Sound(this);

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated) void this.#claim();
  }

  protected override render(): TemplateResult {
    const { won, isBusy } = this;
    const { t } = this.#locale;
    return html`${chestBurst('gold', isBusy ? 'shaking' : 'ready', won)}
      <div class="contents ${won ? 'won' : ''}" role="status">
        <p class="figure centred">${won ? t.won : t.goal}</p>
        ${goodsChips(won ?? this.me.clan.terms.chest, this.#locale)}
      </div>
      ${this.renderProblem(t.problems)}
      <button
        class="button primary"
        part="button primary-button"
        aria-busy=${isBusy}
        @click=${this.#proceed}
      >
        ${won ? t.great : t.open}
      </button>`;
  }

  #proceed(): void {
    if (this.won) this.game.close();
    else void this.#claim();
  }

  async #claim(): Promise<void> {
    const reply = await this.run({ type: 'clan.claim', week: this.week });
    if (!reply) return;
    this.won = reply.result.contents;
    this.#sound.play(OPENING);
  }
}

define('fusion-clan-prize', Prize);
