import { css, html, type TemplateResult } from 'lit';
import { property, query, queryAll, state } from 'lit/decorators.js';
import { goodsNames } from '../../account/goods/names.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { Motion } from '../../core/motion.ts';
import { Sound } from '../../core/sound.ts';
import { goodsStyles, price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';

const COINS = 9;
/** In seconds. */
const [GAP, SPILL, FLIGHT] = [0.05, 0.25, 0.45];

/** The player's gold, as a counter that coins fly into. */
export class Purse extends InnerElement {
  static override styles = [
    baseStyles,
    goodsStyles,
    css`
      :host {
        position: relative;
        display: block;
        pointer-events: none;
      }
      .counter {
        display: flex;
        padding: 3px 10px 3px 4px;
        border: 2px solid #f5ad28;
        border-radius: 1em;
        background: var(--_shade-2);
        color: #ffe03d;
        font-size: 17px;
        line-height: 1;
      }
      .coin {
        position: absolute;
        top: 1px;
        left: 2px;
        width: 28px;
        height: 28px;
        opacity: 0;
      }
    `,
  ];

  @property({ attribute: false }) gold = 0;

  /** Gold that is already the player's, but has not landed yet. */
  @state() private inFlight = 0;

  @query('.counter') private counter!: HTMLElement;
  @queryAll('.coin') private coins!: NodeListOf<HTMLElement>;

  readonly #locale = new Locale(this, goodsNames);
  readonly #motion = new Motion(this);
  readonly #sound = new Sound(this);

  /** Shows `amount` of the gold arriving from `source`, after `delay` seconds. */
  async collect(amount: number, source: Element, delay: number): Promise<void> {
    this.#motion.finish();
    this.inFlight = amount;
    await this.updateComplete;
    // Measured as each coin leaves, since the dialog is still growing when this is called.
    const start = (axis: 'x' | 'y', size: 'width' | 'height') => (): number => {
      const from = source.getBoundingClientRect();
      const own = this.getBoundingClientRect();
      // The host page may scale us.
      const scale = own.width / this.offsetWidth || 1;
      return (from[axis] + from[size] / 2 - own[axis]) / scale - 14;
    };
    await this.#motion.play((timeline) =>
      this.coins.forEach((coin, i) => {
        const leaves = delay + i * GAP;
        const lands = leaves + SPILL + FLIGHT;
        const turn = i * 2.4;
        const spill = { x: `+=${Math.cos(turn) * 34}`, y: `+=${Math.sin(turn) * 24 - 14}` };
        const hz = 1320 + i * 60;
        const chink = (): void =>
          this.#sound.play([{ wave: 'triangle', hz, length: 0.09, volume: 0.08 }]);
        const left = Math.round((amount * (COINS - 1 - i)) / COINS);
        timeline
          .set(coin, { x: start('x', 'width'), y: start('y', 'height'), scale: 0.4 }, leaves)
          .to(coin, { ...spill, scale: 1.1, opacity: 1, duration: SPILL, ease: 'back.out' }, '>')
          .to(coin, { x: 0, duration: FLIGHT, ease: 'sine.in' }, '>')
          .to(coin, { y: 0, scale: 0.8, duration: FLIGHT, ease: 'power2.in' }, '<')
          .set(coin, { opacity: 0 }, lands)
          .call(() => void (this.inFlight = left), [], lands)
          .call(this.#motion.cue(chink), [], lands)
          .set(this.counter, { scale: 1.14 }, lands)
          .to(this.counter, { scale: 1, duration: GAP }, lands);
      }),
    );
  }

  protected override render(): TemplateResult {
    const coin = html`<span class="coin" aria-hidden="true">${pictureOf('gold')}</span>`;
    const gold = Math.max(0, this.gold - this.inFlight);
    return html`<p class="counter">${price({ gold }, this.#locale)}</p>
      ${Array.from({ length: COINS }, () => coin)}`;
  }
}

define('fusion-purse', Purse);
