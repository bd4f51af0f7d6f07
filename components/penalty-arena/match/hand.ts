import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import {
  DIRECTIONS,
  type Card,
  type Direction,
  type Hand,
} from '../../../party/arena/rules/cards.ts';
import { fire } from '../../core/events.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { DragController } from './drag.ts';
import { styles } from './hand.styles.ts';

const KEYS: Partial<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowUp: 'center',
  ArrowDown: 'center',
  ArrowRight: 'right',
};

/** Cards that peek out from under the top one. The count says the rest. */
const MOST_UNDER = 3;

/**
 * Your hand, as three stacks.
 *
 * @fires card-pick - A stack was tapped, lifted, or chosen with an arrow key.
 * @fires card-confirm - The picked stack was pressed again from the keyboard.
 * @fires card-drop - A dragged card was let go, at a point of the viewport.
 */
export class ArenaHand extends ArenaPart {
  static override styles = [partStyles, styles];

  @property({ attribute: false }) hand: Hand = { left: 0, center: 0, right: 0 };
  @property({ attribute: false }) picked: Card | undefined;
  @property({ type: Boolean }) active = false;

  readonly #drag = new DragController<Direction>(this, {
    lift: (card) => fire(this, 'card-pick', card),
    drop: ({ clientX, clientY }) => fire(this, 'card-drop', { x: clientX, y: clientY }),
  });

  override focus(): void {
    const stack = this.renderRoot.querySelector<HTMLElement>('button:enabled');
    stack?.focus({ preventScroll: true });
  }

  protected override willUpdate(): void {
    if (!this.active) this.#drag.cancel();
  }

  protected override render(): TemplateResult {
    return html`
      <div
        class="stacks"
        part="hand"
        role="group"
        aria-label=${this.text.yourHand}
        @keydown=${this.#onKey}
      >
        ${DIRECTIONS.map((card) => this.#stack(card))}
      </div>
    `;
  }

  #stack(card: Direction): TemplateResult {
    const count = this.hand[card];
    const usable = this.active && count > 0;
    const drag = this.#drag.current?.item === card ? this.#drag.current : undefined;
    const under = Math.min(MOST_UNDER, Math.max(0, count - 1));
    return html`
      <button
        class=${classMap({ [card]: true, empty: count === 0, dragged: drag !== undefined })}
        aria-label=${this.text.cards[card]}
        aria-describedby="count-${card}"
        aria-pressed=${this.picked === card}
        ?disabled=${!usable}
        @pointerdown=${(press: PointerEvent) => usable && this.#drag.press(card, press)}
        @click=${(click: MouseEvent) => this.#onClick(card, click)}
      >
        <span class="pile">
          ${Array.from({ length: under }, () => html`<i></i>`)}
          ${drag && under ? html`<arena-card class="next" .card=${card}></arena-card>` : nothing}
          <span class="top" .style=${drag ? `translate: ${drag.x}px ${drag.y}px` : ''}>
            <arena-card .card=${card}></arena-card>
          </span>
          <b data-count=${count}></b>
        </span>
      </button>
      <span id="count-${card}" hidden>${this.text.cardsLeft(count)}</span>
    `;
  }

  /** A second tap must not play the card, since taps slip; a second Enter is meant. */
  #onClick(card: Direction, { detail }: MouseEvent): void {
    const byKeyboard = detail === 0;
    fire(this, byKeyboard && this.picked === card ? 'card-confirm' : 'card-pick', card);
  }

  #onKey(press: KeyboardEvent): void {
    // Held down, Enter would pick a card and then play it.
    if (press.repeat && press.key === 'Enter') press.preventDefault();
    const card = KEYS[press.key];
    if (!card || press.altKey || press.ctrlKey || press.metaKey) return;
    press.preventDefault();
    press.stopPropagation();
    if (!this.active || this.hand[card] === 0) return;
    this.renderRoot.querySelector<HTMLElement>(`.${card}`)?.focus();
    fire(this, 'card-pick', card);
  }
}
