import { html, nothing, type TemplateResult } from 'lit';
import { HASTES, quoteOf, type Haste } from '../../../party/fusion/rules/hatch/haste.ts';
import { hasEgg, type Incubation } from '../../../party/fusion/rules/hatch/slot.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { videoEmblem } from '../art/emblems.ts';
import { timeLeft } from '../countdown.ts';
import { goodsStyles, nameOf, price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import { FusionScreen } from '../screen.ts';
import { dialogStyles } from './dialog.styles.ts';
import { eggPicture, nest, nestStyles } from './nest.ts';
import { tickWhileHatching } from './seconds.ts';
import { HURRY } from './sounds.ts';
import { strings } from './strings.ts';

function emblemOf(by: Haste): TemplateResult {
  if (by === 'x2' || by === 'x4') {
    return html`<span class="times" aria-hidden="true">${by.replace('x', '×')}</span>`;
  }
  return html`<span>${by === 'video' ? videoEmblem() : pictureOf(by)}</span>`;
}

/** One egg's timer, and each way to shorten it with what it saves and what it costs right now. */
export default class HasteScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, goodsStyles, nestStyles, dialogStyles];

  readonly heading = excerpt(strings, (t) => t.speedUp);

  /** The slot's number. */
  nest = 0;

  #isWatching = false;

  readonly #locale = new Locale(this, strings);
  readonly #sound = new Sound(this);

  constructor() {
    super();
    tickWhileHatching(this);
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const slot = this.me.hatch.hatchingSlots[this.nest];
    if (!hasEgg(slot)) return html`<p class="sentence">${t.problems.slot_empty}</p>`;
    const left = slot.endAt - this.game.now();
    const hastes = HASTES.filter((by) => by !== 'video' || this.game.ads.offers('hatch'));
    const ways = html`<ul>
        ${hastes.map((by) => this.#way(slot, by))}
      </ul>
      ${this.renderProblem(t.problems)}`;
    const open = html`<button
      class="button primary"
      part="button primary-button"
      @click=${this.#open}
    >
      ${t.open}
    </button>`;
    return html`<div
        class="banner ${left > 0 ? 'hatching' : 'ready'}"
        .style=${`--speed: ${slot.speed}`}
      >
        ${nest(eggPicture(slot.egg, left > 0 ? 0 : 2))}
        <div>
          <p class="figure">${nameOf(slot.egg, this.#locale)}</p>
          <p role="timer">
            ${left > 0 ? t.readyIn : nothing}
            <span class="clock">${left > 0 ? timeLeft(left) : t.ready}</span>
          </p>
        </div>
      </div>
      ${left > 0 ? ways : open}`;
  }

  #way(slot: Incubation, by: Haste): TemplateResult {
    const words = this.#locale;
    const { t } = words;
    const { hatch, balances, items } = this.me;
    const quote = quoteOf(slot, by, this.game.now(), hatch.haste);
    const holdings: Record<string, number> = { ...balances, ...items };
    const held = holdings[quote?.asset ?? ''] ?? 0;
    const isShort = by !== 'video' && held < (quote?.price ?? 0);
    const saving = quote && t.saves(timeLeft(slot.endAt - quote.endAt));
    const inUse = by === `x${slot.speed}` ? html`<span class="tag">${t.applied}</span>` : nothing;
    return html`<li class="row">
      ${emblemOf(by)}
      <span class="grow">
        <b>${t.hastes[by]}</b>
        <small>${saving}</small>
        ${by === 'hourglass' || isShort ? html`<small>${t.held(held)}</small>` : nothing}
      </span>
      ${
        quote
          ? html`<button
              class="button small ${by}"
              part="button"
              ?disabled=${isShort}
              @click=${() => this.#speedUp(by, quote.price)}
            >
              <span class="visually-hidden">${t.hastes[by]}</span>
              ${by === 'video' ? t.watch : price({ [quote.asset]: quote.price }, words)}
            </button>`
          : inUse
      }
    </li>`;
  }

  async #speedUp(by: Haste, shown: number): Promise<void> {
    const { game, nest: slot } = this;
    if (this.#isWatching) return;
    this.#isWatching = by === 'video';
    const isPaid = by !== 'video' || (await game.ads.watch('hatch'));
    this.#isWatching = false;
    if (!isPaid || !(await this.run({ type: 'hatch.speed-up', slot, by, price: shown }))) return;
    game.track('hatch_speedup', { slot, by });
    this.#sound.play(HURRY);
    await this.updateComplete;
    moveFocus(this.renderRoot.querySelector<HTMLElement>('.primary'));
  }

  #open(): void {
    const { game, nest: slot } = this;
    game.close();
    game.show(() => import('./hatching.ts'), { nest: slot });
  }
}

define('fusion-haste', HasteScreen);
