import { css, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { DAY_MS, HOUR_MS } from '../../party/platform/rules/time.ts';
import type { Account } from '../account/account.ts';
import { define } from '../core/define.ts';
import { fire } from '../core/events.ts';
import { InnerElement } from '../core/inner-element.ts';
import { Ticker, toNextSecond } from '../core/ticker.ts';

const SECOND_MS = 1000;

/** `2d 03h`, `3h 05m` or `4:09`, which read the same in both languages. */
export function timeLeft(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / SECOND_MS);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const two = (value: number): string => String(value).padStart(2, '0');
  if (seconds * SECOND_MS >= DAY_MS) return `${Math.floor(hours / 24)}d ${two(hours % 24)}h`;
  if (seconds * SECOND_MS >= HOUR_MS) return `${hours}h ${two(minutes % 60)}m`;
  return `${minutes}:${two(seconds % 60)}`;
}

/**
 * The time left until an instant of the server's clock.
 *
 * @fires elapsed - Once, when it reaches zero.
 */
export class Countdown extends InnerElement {
  static override styles = css`
    :host {
      font-variant-numeric: tabular-nums;
      white-space: nowrap;
    }
  `;

  @property({ attribute: false }) until = 0;
  @property({ attribute: false }) game!: Pick<Account, 'now' | 'game'>;

  #hasElapsed = false;

  constructor() {
    super();
    new Ticker(
      this,
      () => this.game.game,
      () => (this.#left > 0 ? [toNextSecond(this.#left)] : []),
    );
  }

  get #left(): number {
    return this.until - this.game.now();
  }

  protected override render(): string {
    return timeLeft(this.#left);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('until')) this.#hasElapsed = false;
    if (this.#left > 0 || this.#hasElapsed) return;
    this.#hasElapsed = true;
    fire(this, 'elapsed');
  }
}

define('fusion-countdown', Countdown);
