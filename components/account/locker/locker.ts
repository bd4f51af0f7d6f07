import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { SLOTS, WARDROBE, type Slot } from '../../../party/cosmetics/rules/wardrobe.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { AccountScreen } from '../screen.ts';
import { hasPass } from '../switches.ts';
import { lockerStyles } from './locker.styles.ts';
import { cosmeticNames } from './names.ts';
import { cosmeticPicture, padlock, tick } from './picture.ts';
import { strings } from './strings.ts';
import { tileStyles } from './tile.styles.ts';

/** What the player wears in each slot, what else they own, and where the rest comes from. */
export default class LockerScreen extends AccountScreen {
  static override styles = [AccountScreen.styles, tileStyles, lockerStyles];

  readonly heading = { key: 'account.locker.heading', 'pt-BR': 'Vestiário', en: 'Locker room' };
  readonly #locale = new Locale(this, strings);
  readonly #names = new Locale(this, cosmeticNames);

  @state() private shown: Slot = 'kit';

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const items = [undefined, ...WARDROBE[this.shown]];
    return html`<div class="bench">${SLOTS.map((slot) => this.#hanger(slot))}</div>
      <ul aria-label=${t.slots[this.shown]}>
        ${items.map((item) => html`<li>${this.#tile(item)}</li>`)}
      </ul>
      ${this.renderProblem()}
      <small class="centred">${t.rule}</small>
      <button
        class="button small"
        part="button"
        ?hidden=${!hasPass(this.me, 'arena')}
        @click=${() => this.account.open('pass')}
      >
        ${t.toPass}
      </button>`;
  }

  #hanger(slot: Slot): TemplateResult {
    const item = this.me.cosmetic.look[slot];
    return html`<button aria-pressed=${slot === this.shown} @click=${() => (this.shown = slot)}>
      ${keyed(item, cosmeticPicture(slot, item))}<span>${this.#locale.t.slots[slot]}</span>
    </button>`;
  }

  /** With no item, the slot's default, which everyone has. */
  #tile(item: string | undefined): TemplateResult {
    const [{ t }, { shown: slot, me }] = [this.#locale, this];
    const name = item ? (this.#names.t[item] ?? item) : t.defaults[slot];
    const face = (note: string): TemplateResult =>
      html`${cosmeticPicture(slot, item)}<span>${name} <small>${note}</small></span>`;
    if (item && !me.items[item]) {
      return html`<div class="tile locked">
        ${face(this.#sourceOf(item))}<i class="mark">${padlock}</i>
      </div>`;
    }
    const isWorn = me.cosmetic.look[slot] === item;
    return html`<button
      class="tile ${isWorn ? 'worn' : ''}"
      aria-pressed=${isWorn}
      @click=${() => this.run({ type: 'cosmetic.wear', slot, item: item ?? null })}
    >
      ${face(isWorn ? t.worn : t.owned)}${isWorn ? html`<i class="mark done">${tick}</i>` : nothing}
    </button>`;
  }

  #sourceOf(item: string): string {
    const { t } = this.#locale;
    const passes = Object.values(this.me.pass.games).filter((pass) => pass !== undefined);
    const offer = passes.flatMap(({ offers }) => offers).find(({ asset }) => asset === item);
    const isLeftOver = passes.some(({ leftovers }) =>
      leftovers.some(({ asset }) => asset === item),
    );
    if (isLeftOver || offer?.status === 'claimable') return t.waiting;
    return offer ? t.tier(t.inPass[offer.track], offer.tier) : t.elsewhere;
  }
}

define('vira-locker', LockerScreen);
