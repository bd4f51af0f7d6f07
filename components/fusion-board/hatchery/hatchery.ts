import { html, nothing, type TemplateResult } from 'lit';
import { EGGS, type EggId } from '../../../party/fusion/rules/hatch/egg.ts';
import {
  hasEgg,
  slotAt,
  warmthOf,
  type Incubation,
  type Slot,
} from '../../../party/fusion/rules/hatch/slot.ts';
import { MINUTE_MS } from '../../../party/platform/rules/time.ts';
import { define } from '../../core/define.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { clanEmblem, lockEmblem } from '../art/emblems.ts';
import '../countdown.ts';
import { nameOf } from '../goods/goods.ts';
import { sceneryStyles } from '../panels.styles.ts';
import { FusionScreen } from '../screen.ts';
import { cave } from './cave.ts';
import { hatcheryStyles } from './hatchery.styles.ts';
import { eggPicture, nest, nestStyles } from './nest.ts';
import { tickWhileHatching } from './seconds.ts';
import { NESTLE } from './sounds.ts';
import { heldEggs } from './stock.ts';
import { span, strings } from './strings.ts';

/** The nests with their timers, and the eggs that wait for one. */
export default class HatcheryPage extends FusionScreen {
  static override styles = [FusionScreen.styles, sceneryStyles, nestStyles, hatcheryStyles];

  readonly heading = excerpt(strings, (t) => t.title);

  readonly #locale = new Locale(this, strings);
  readonly #sound = new Sound(this);

  constructor() {
    super();
    tickWhileHatching(this);
  }

  protected override render(): TemplateResult {
    const { game } = this;
    const { t } = this.#locale;
    const slots = this.me.hatch.hatchingSlots.map((slot) => slotAt(slot, game.now()));
    return html`${cave()}
      <div class="hatchery">
        <h2>${t.title}</h2>
        <ul class="nests">
          ${slots.map((slot, i) => html`<li class=${slot.status}>${this.#slot(slot, i)}</li>`)}
        </ul>
        ${this.renderProblem(t.problems)} ${this.#shelf()}
      </div>`;
  }

  #slot(slot: Slot, index: number): TemplateResult {
    const { t } = this.#locale;
    const name = html`<span class="visually-hidden">${t.nest(index + 1)}</span>`;
    if (slot.status === 'locked') {
      return html`<div class="slot">
        ${name} ${nest(lockEmblem())} <span class="sign">${t.opensAfter(slot.opensAfter)}</span>
      </div>`;
    }
    const canFill = heldEggs(this.me.hatch).length > 0;
    const empty = html`${nest(html`<span class="ghost">${eggPicture('egg-common')}</span>`)}
      <span class=${canFill ? 'button small go' : 'sign'}>${canFill ? t.hatch : t.free}</span>`;
    return html`<button class="slot" @click=${() => this.#tap(slot, index)}>
      ${name} ${hasEgg(slot) ? this.#incubation(slot) : empty}
    </button>`;
  }

  #incubation(slot: Incubation): TemplateResult {
    const { game } = this;
    const { t } = this.#locale;
    const { egg, endAt, speed, status } = slot;
    const warmth = warmthOf(slot, game.now());
    const timer = html`<span class="sign timer">
      <i .style=${`scale: ${warmth} 1`}></i>
      <fusion-countdown .until=${endAt} .game=${game}></fusion-countdown>
      <span class="hurry">${t.speedUp}</span>
    </span>`;
    return html`<span class="visually-hidden">${nameOf(egg, this.#locale)}</span>
      <span class="pace" .style=${`--speed: ${speed}`}>
        ${nest(eggPicture(egg, Math.floor(warmth * 2)))}
        ${speed > 1 && status === 'hatching' ? html`<b class="tag">×${speed}</b>` : nothing}
      </span>
      ${status === 'ready' ? html`<span class="button small primary" part="button primary-button">${t.open}</span>` : timer}`;
  }

  #shelf(): TemplateResult {
    const { game } = this;
    const { hatch } = this.me;
    const { t } = this.#locale;
    const isBare = heldEggs(hatch).length === 0;
    const eggs = html`<ul class="eggs">
      ${EGGS.map((egg) => html`<li>${this.#egg(egg)}</li>`)}
    </ul>`;
    const bare = html`<div class="bare">
      <p class="sentence">${t.noEggs}</p>
      <button class="button small go" part="button" @click=${() => game.go('map')}>
        ${t.findEggs}
      </button>
    </div>`;
    return html`<section class="plaque stock" aria-label=${t.inventory}>
      <h3 class="tag">${t.inventory}</h3>
      ${isBare ? bare : eggs}
      <p class="sentence">${t.leftToday(hatch.eggsLeftToday)}</p>
      <div class="ways">
        <button class="button small" part="button" @click=${() => this.#showEgg()}>
          ${t.odds}
        </button>
        <button
          class="button small"
          part="button"
          ?hidden=${!this.me.switches.clans}
          @click=${() => game.go('clan')}
        >
          ${clanEmblem()} ${t.clan}
        </button>
      </div>
    </section>`;
  }

  #egg(egg: EggId): TemplateResult {
    const { eggInventory, eggs } = this.me.hatch;
    const count = eggInventory[egg] ?? 0;
    return html`<button class="egg ${count ? '' : 'none'}" @click=${() => this.#showEgg(egg)}>
      ${eggPicture(egg)}
      <span
        >${this.#locale.t.kinds[egg]} <small>${span(eggs[egg].minutes * MINUTE_MS)}</small></span
      >
      <b>×${this.#locale.number(count)}</b>
    </button>`;
  }

  #showEgg(egg?: EggId, slot?: number): void {
    const chosen = egg ?? heldEggs(this.me.hatch)[0] ?? EGGS[0];
    this.game.show(() => import('./egg.ts'), { egg: chosen, nest: slot });
  }

  #tap(slot: Slot, index: number): void {
    this.problem = undefined;
    if (hasEgg(slot)) {
      const isReady = slot.status === 'ready';
      return this.game.show(() => (isReady ? import('./hatching.ts') : import('./haste.ts')), {
        nest: index,
      });
    }
    const [egg, other] = heldEggs(this.me.hatch);
    if (egg && !other) void this.#start(egg, index);
    else this.#showEgg(egg, index);
  }

  async #start(egg: EggId, slot: number): Promise<void> {
    if (!(await this.run({ type: 'hatch.start', egg, slot }))) return;
    this.game.track('hatch_start', { egg, slot });
    this.#sound.play(NESTLE);
  }
}

define('fusion-hatchery', HatcheryPage);
