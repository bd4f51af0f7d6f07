import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { energyAt, whenEnergy } from '../../../party/fusion/rules/energy/energy.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { Locale } from '../../core/locale.ts';
import '../countdown.ts';
import { goodsStyles, price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import { FusionScreen } from '../screen.ts';
import { showShelf } from '../store/shortage.ts';
import { energyStyles } from './energy.styles.ts';
import { strings } from './strings.ts';

/** How much energy there is, when more comes, and a refill for whoever would rather not wait. */
export default class Energy extends FusionScreen {
  static override readonly sells = true;
  static override styles = [FusionScreen.styles, goodsStyles, energyStyles];

  readonly heading = { key: 'fusion.energy.heading', 'pt-BR': 'Energia', en: 'Energy' };

  /** The stage that the player lacked the energy for, if that is why they are here. */
  @property({ attribute: false }) stage?: number;

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const [words, { game, stage }] = [this.#locale, this];
    const { t } = words;
    const { energy: meter, balances } = this.me;
    const { cap, stageCost } = meter;
    const reading = energyAt(balances.energy, meter, game.now());
    const { energy } = reading;
    const isShort = energy < stageCost;
    const canStart = stage !== undefined && !isShort;
    const news = isShort ? t.short : canStart ? t.ready : energy >= cap && t.full;
    return html`<div class="well ${isShort ? 'short' : ''}">
        ${pictureOf('energy')}
        <div
          class="bar"
          role="meter"
          aria-label=${t.meter}
          aria-valuenow=${energy}
          aria-valuemax=${Math.max(cap, energy)}
        >
          <i .style=${`scale:${Math.min(1, energy / cap)} 1`}></i>
          <b>${words.number(energy)} / ${words.number(cap)}</b>
        </div>
      </div>
      <p class="figure centred" role="status" ?hidden=${!news}>${news || nothing}</p>
      <ul>
        <li class="row">
          <span class="grow">${t.cost}</span>${price({ energy: stageCost }, words)}
        </li>
        ${this.#wait(t.nextUnit, reading.nextAt)}
        ${this.#wait(t.nextStage, whenEnergy(stageCost, reading, meter))}
        ${this.#wait(t.filled, whenEnergy(cap, reading, meter))}
      </ul>
      ${this.renderProblem(t.problems)}
      ${
        canStart
          ? html`<button
              class="button primary"
              part="button primary-button"
              aria-busy=${game.launcher.isBusy}
              @click=${() => game.play(stage)}
            >
              ${t.start(stage)}
            </button>`
          : nothing
      }
      ${energy < cap && !canStart ? this.#offer() : nothing}`;
  }

  #wait(label: string, until: number | null): TemplateResult | typeof nothing {
    if (until === null) return nothing;
    return html`<li class="row">
      <span class="grow">${label}</span>
      <fusion-countdown
        .until=${until}
        .game=${this.game}
        @elapsed=${() => this.requestUpdate()}
      ></fusion-countdown>
    </li>`;
  }

  #offer(): TemplateResult {
    const words = this.#locale;
    const { energy, balances } = this.me;
    return html`<button
        class="button primary"
        part="button primary-button"
        ?disabled=${this.isBusy}
        @click=${this.#refill}
      >
        ${words.t.refill(energy.cap)} ${price({ gems: energy.refillPrice }, words)}
      </button>
      <p class="purse">${words.t.purse} ${price({ gems: balances.gems }, words)}</p>
      ${balances.gems < energy.refillPrice ? html`<button class="link" @click=${() => showShelf(this.game, 'gems')}>${words.t.moreGems}</button>` : nothing}`;
  }

  async #refill(): Promise<void> {
    await this.run({ type: 'energy.refill', price: this.me.energy.refillPrice });
    await this.updateComplete;
    moveFocus(this.renderRoot.querySelector('button'));
  }
}

define('fusion-energy', Energy);
