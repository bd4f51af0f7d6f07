import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { BoosterOrder } from '../../../party/fusion/rules/booster/payment.ts';
import type { Booster } from '../../../party/fusion/rules/intent.ts';
import { checkBooster, KITS } from '../../../party/fusion/rules/kit.ts';
import { MINUTE_MS } from '../../../party/platform/rules/time.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { Ticker, toNextSecond } from '../../core/ticker.ts';
import { timeLeft } from '../countdown.ts';
import { goodsStyles, nameOf, price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import { panelStyles } from '../panels.styles.ts';
import type { RunFrame } from '../run-controller.ts';
import { FusionScreen } from '../screen.ts';
import { cuePlayer } from '../sounds.ts';
import { boosterFace, type Face } from './face.ts';
import { kitStyles } from './kit.styles.ts';
import { explain, purse, shortageOf } from './purse.ts';
import { kitStrings } from './strings.ts';
import { Tooltip } from './tooltip.ts';

/** A stage's boosters. One in stock is used at a tap; one that costs currency is confirmed first. */
export class FusionKit extends FusionScreen {
  static override styles = [baseStyles, buttonStyles, panelStyles, goodsStyles, kitStyles];

  readonly heading = excerpt(kitStrings, (t) => t.kit);

  @property({ attribute: false }) frame!: RunFrame;

  /** On its way to the server, and already drawn as spent. */
  @state() private sent?: { booster: Booster; stock: number };
  @state() private confirming?: Booster;
  /** Why a booster did nothing. A new object shows it afresh. */
  @state() private note?: { code: string };

  readonly #words = new Locale(this, kitStrings);
  readonly #sound = cuePlayer(new Sound(this));
  readonly #tooltip = new Tooltip(this);

  constructor() {
    super();
    new Ticker(
      this,
      () => this.game.game,
      () =>
        [this.frame.view.turboUntil, ...Object.values(this.me.booster.readyAt)]
          .map((deadline) => deadline - this.game.now())
          .filter((left) => left > 0)
          .map(toNextSecond),
    );
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('frame')) this.note = this.confirming = undefined;
  }

  protected override render(): TemplateResult {
    const words = this.#words;
    const { kit, turboUntil } = this.frame.view;
    const turboMs = KITS[kit].includes('turbo') ? 0 : turboUntil - this.game.now();
    const note = this.note ?? this.game.run.declined;
    const isNoted = note && !this.confirming && !this.#tooltip.booster;
    return html`<div
      class="kit ${kit}"
      role="group"
      aria-label=${words.t.kit}
      @keydown=${this.#onKey}
    >
      <div class="shelf"></div>
      ${KITS[kit].map((booster) => this.#button(booster))}
      ${
        turboMs > 0
          ? html`<p class="buff">
              ${pictureOf('turbo')}<span class="visually-hidden">${words.t.turboOn}</span>
              ${timeLeft(turboMs)}
            </p>`
          : nothing
      }
      ${this.confirming ? this.#confirmation(this.confirming) : nothing}
      <div role="status">
        ${
          isNoted
            ? keyed(note, html`<p class="bubble note plaque">${explain(note.code, words)}</p>`)
            : nothing
        }
      </div>
    </div>`;
  }

  #faceOf(booster: Booster): Face {
    const { inventoryBoosters, readyAt, terms } = this.me.booster;
    const now = this.game.now();
    const stock = this.sent?.booster === booster ? this.sent.stock : inventoryBoosters[booster];
    const running = booster === 'turbo' ? this.frame.view.turboUntil - now : 0;
    const cooling = (readyAt[booster] ?? 0) - now;
    const { price: cost, cooldownMs } = terms[booster];
    const face = { booster, stock, cost };
    if (running > 0)
      return { ...face, timer: { type: 'running', leftMs: running, totalMs: terms.turboMs } };
    if (cooling <= 0) return face;
    const leftMs = Math.min(cooling, cooldownMs);
    return { ...face, timer: { type: 'cooling', leftMs, totalMs: cooldownMs } };
  }

  /** The code of what keeps a booster from being used now. The server would say the same. */
  #obstacleTo({ booster, timer }: Face): string | undefined {
    if (!this.game.run.isOnline) return 'offline';
    const allowed = checkBooster(this.frame.view, booster);
    if (!allowed.ok) return allowed.error.code;
    return timer && (timer.type === 'running' ? 'turbo_active' : 'cooling_down');
  }

  #tipOf(booster: Booster): TemplateResult {
    const words = this.#words;
    const minutes = Math.round(this.me.booster.terms.turboMs / MINUTE_MS);
    const tip = booster === 'turbo' ? words.t.turboTip(minutes) : words.t.tips[booster];
    return html`<b>${nameOf(booster, words)}</b> ${tip}`;
  }

  #button(booster: Booster): TemplateResult {
    const face = this.#faceOf(booster);
    const tooltip = this.#tooltip;
    const isAsked = tooltip.booster === booster && !this.confirming;
    return html`<button
        class=${classMap({
          booster: true,
          sent: this.sent?.booster === booster,
          cooling: face.timer?.type === 'cooling',
          running: face.timer?.type === 'running',
        })}
        value=${booster}
        aria-describedby="tip-${booster}"
        aria-disabled=${this.#obstacleTo(face) !== undefined}
        @click=${(event: MouseEvent) => tooltip.takesClick(event) || this.#press(booster)}
        @pointerenter=${tooltip}
        @pointerdown=${tooltip}
        @pointerleave=${tooltip}
        @contextmenu=${tooltip}
        @focus=${tooltip}
        @blur=${tooltip}
      >
        ${boosterFace(face, this.#words)}
      </button>
      <p id="tip-${booster}" class="bubble plaque" role="tooltip" ?hidden=${!isAsked}>
        ${this.#tipOf(booster)}
      </p>`;
  }

  #confirmation(booster: Booster): TemplateResult {
    const words = this.#words;
    const cost = this.me.booster.terms[booster].price;
    const shortage = shortageOf(cost, this.me, words);
    return html`<div
      class="bubble confirmation plaque"
      role="dialog"
      tabindex="-1"
      aria-label=${nameOf(booster, words)}
      aria-describedby="terms"
    >
      <div id="terms">
        <p>${this.#tipOf(booster)}</p>
        <p class="purse">${purse(cost, this.me, words)} <span class="short">${shortage}</span></p>
      </div>
      <div class="choices">
        <button class="button" part="button" @click=${this.#dismiss}>${words.t.notNow}</button>
        <button
          class="button primary"
          part="button primary-button"
          ?disabled=${shortage !== undefined}
          @click=${() => this.#use({ booster, price: cost })}
        >
          ${words.t.useFor} ${price(cost, words)}
        </button>
      </div>
    </div>`;
  }

  async #press(booster: Booster): Promise<void> {
    if (this.sent) return;
    const face = this.#faceOf(booster);
    const code = this.#obstacleTo(face);
    this.note = code ? { code } : undefined;
    this.confirming = undefined;
    if (code) return void this.#sound('refuse');
    if (face.stock > 0) return this.#use({ booster });
    this.confirming = booster;
    await this.updateComplete;
    moveFocus(this.renderRoot.querySelector<HTMLElement>('.confirmation'));
  }

  async #use(order: BoosterOrder): Promise<void> {
    if (this.sent) return;
    const { booster } = order;
    this.#dismiss();
    this.#sound('pick');
    this.sent = { booster, stock: Math.max(0, this.me.booster.inventoryBoosters[booster] - 1) };
    this.note = await this.game.run.boost(order);
    this.sent = undefined;
  }

  #dismiss(): void {
    if (!this.confirming) return;
    moveFocus(this.renderRoot.querySelector<HTMLElement>(`[value="${this.confirming}"]`));
    // The focus would bring the tip back, over any word on what became of the booster.
    this.#tooltip.hide();
    this.confirming = undefined;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !(this.confirming ?? this.#tooltip.booster)) return;
    event.stopPropagation();
    this.#dismiss();
    this.#tooltip.hide();
  }
}

define('fusion-kit', FusionKit);
