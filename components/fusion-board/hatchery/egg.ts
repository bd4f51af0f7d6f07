import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { EGGS, type EggId } from '../../../party/fusion/rules/hatch/egg.ts';
import { MINUTE_MS } from '../../../party/platform/rules/time.ts';
import { define } from '../../core/define.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { FusionScreen } from '../screen.ts';
import { segments, segmentStyles } from '../segments.ts';
import { dialogStyles } from './dialog.styles.ts';
import { eggPicture, nest, nestStyles } from './nest.ts';
import { oddsList } from './odds.ts';
import { span, strings } from './strings.ts';

/** Each type of egg: its time, its odds, where it is found, and the way into a nest. */
export default class EggScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, segmentStyles, nestStyles, dialogStyles];

  readonly heading = excerpt(strings, (t) => t.odds);

  @state() egg: EggId = 'egg-common';
  /** The slot that was tapped. Without one, the egg goes in the first that is free. */
  nest?: number;

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const { egg } = this;
    const { t } = this.#locale;
    const { eggs, eggInventory, firstEggMs } = this.me.hatch;
    return html`${segments({
        label: t.kind,
        options: EGGS.map((it) => [it, t.kinds[it]] as const),
        value: egg,
        change: (value) => (this.egg = value),
      })}
      <div class="banner">
        ${nest(eggPicture(egg))}
        <div>
          <p class="figure">${t.takes(span(firstEggMs ?? eggs[egg].minutes * MINUTE_MS))}</p>
          <small>${t.held(eggInventory[egg] ?? 0)}. ${t.origins[egg]}</small>
        </div>
      </div>
      ${firstEggMs === null ? nothing : html`<p class="sentence">${t.firstEgg}</p>`}
      ${oddsList(eggs[egg].drops, this.#locale)}
      <small class="centred">${t.evenElements}</small>
      ${this.renderProblem(t.problems)} ${this.#action()}`;
  }

  #action(): TemplateResult {
    const { t } = this.#locale;
    const { hatchingSlots, eggInventory } = this.me.hatch;
    const slot = this.nest ?? hatchingSlots.findIndex(({ status }) => status === 'empty');
    if (!eggInventory[this.egg]) {
      return html`<button class="button" part="button" @click=${() => this.game.go('map')}>
        ${t.findEggs}
      </button>`;
    }
    if (slot < 0) return html`<p class="figure centred">${t.nestsBusy}</p>`;
    return html`<button
      class="button primary"
      part="button primary-button"
      aria-busy=${this.isBusy}
      @click=${() => this.#start(slot)}
    >
      ${t.hatch}
    </button>`;
  }

  async #start(slot: number): Promise<void> {
    const { egg, game } = this;
    if (!(await this.run({ type: 'hatch.start', egg, slot }))) return;
    game.track('hatch_start', { egg, slot });
    if (this.isConnected) game.close();
  }
}

define('fusion-egg', EggScreen);
