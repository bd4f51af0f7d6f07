import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { discard, type Card, type Direction } from '../../../party/arena/rules/cards.ts';
import type { MatchMessage } from '../../../party/arena/rules/messages.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { coin } from '../../account/coin.ts';
import { fire } from '../../core/events.ts';
import { moveFocus } from '../../core/focus.ts';
import { Sound } from '../../core/sound.ts';
import type { ArenaEmotes } from '../emotes/emotes.ts';
import { SOUNDS } from '../sounds.ts';
import { Choice, type CardPlay } from './choice.ts';
import type { Note } from './commentary.ts';
import { fetchPart } from './fetch-part.ts';
import type { ArenaHand } from './hand.ts';
import { MatchScreen, type Stance } from './screen.ts';
import { facesBot, isYourMove, seatOf, teamOf } from './standpoint.ts';
import type { Purse } from './vip-offer.ts';
import type { VipPick } from './vip-row.ts';

/**
 * A match as its player has it, from the toss to the result.
 *
 * @fires card-play - With a `CardPlay`.
 * @fires auto-use - With the setting that was asked for.
 * @fires open-boxes
 * @fires resign - Once it is confirmed.
 * @fires play-again
 * @fires go-home
 */
export class ArenaMatch extends MatchScreen {
  /** A card on its way to the server. It is on the table already, so that the press answers. */
  @property({ attribute: false }) sent: Card | undefined;
  @property({ attribute: false }) purse: Purse | undefined;
  /** The code with which a VIP card or the auto-use switch was last refused. */
  @property() refusal: string | undefined;
  /** The connection is down, so no card can be played. */
  @property({ type: Boolean }) offline = false;
  /** How emotes are sent, and the last one heard. */
  @property({ attribute: false }) send: ArenaEmotes['send'] | undefined;
  @property({ attribute: false }) emote: MatchMessage | undefined;
  /** These take the place of the plain result and of its main button. */
  @property({ attribute: false }) result: TemplateResult | undefined;
  @property({ attribute: false }) again: TemplateResult | undefined;

  @query('.desk') private desk?: HTMLElement;
  @query('arena-hand') private hand?: ArenaHand;

  readonly #choice = new Choice(this);
  readonly #sound = new Sound(this);

  get #canPlay(): boolean {
    return this.view !== undefined && isYourMove(this.view) && !this.sent && !this.offline;
  }

  get #ready(): CardPlay | undefined {
    return this.#canPlay ? this.#choice.play : undefined;
  }

  protected override get stance(): Stance {
    return {
      canPlay: this.#canPlay,
      isSent: this.sent !== undefined && this.sent !== 'night-vision',
      isReady: this.#ready !== undefined,
      note: this.#choice.note(this.text),
    };
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    const { view } = this;
    if (!view || !changed.has('view')) return;
    const before = changed.get('view');
    if (before?.turn === view.turn && before.phase === view.phase) return;
    this.#choice.touch();
    if (view.turn === 1 && view.phase === 'kick') this.#sound.play(SOUNDS.kickOff);
    else if (isYourMove(view) && !this.kick.reveal) this.#sound.play(SOUNDS.yourMove);
  }

  /** A button loses the focus when it is disabled, so the desk keeps it until the next move. */
  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('view') && !changed.has('sent') && !changed.has('offline')) return;
    const { desk, hand } = this;
    const focused = this.shadowRoot?.activeElement;
    const isIdle = !focused || focused.matches('[tabindex="-1"], :disabled');
    if (this.dialog || !hand) return;
    if (this.#canPlay && isIdle) void hand.updateComplete.then(() => moveFocus(hand));
    else if (!this.#canPlay && (isIdle || focused === hand)) moveFocus(desk);
  }

  protected renderDesk(view: MatchView, isOver: boolean): TemplateResult {
    return isOver
      ? html`${this.result ?? this.#result(view)} ${this.renderRow(this.again ?? this.#again())}`
      : html`${this.#hand(view, this.stance.note)} ${this.renderRow(this.#playButton())}`;
  }

  protected override renderExtras(view: MatchView): unknown {
    if (!this.send || facesBot(view)) return nothing;
    fetchPart(() => import('../emotes/emotes.ts'));
    return html`<arena-emotes
      .send=${this.send}
      .seat=${view.you?.seat}
      .heard=${this.emote}
    ></arena-emotes>`;
  }

  #result(view: MatchView): TemplateResult {
    const takings = this.purse?.arena.lastTakings;
    return html`<arena-result
      .view=${view}
      .takings=${takings && takings.matchId === this.matchId ? takings : undefined}
      @go-home=${() => fire(this, 'go-home')}
      @open-boxes=${() => fire(this, 'open-boxes')}
    ></arena-result>`;
  }

  #again(): TemplateResult {
    return html`<button
      class="button primary"
      part="button primary-button"
      @click=${() => fire(this, 'play-again')}
    >
      ${this.text.playAgain}
    </button>`;
  }

  #hand(view: MatchView, note?: Note): TemplateResult {
    const { hand } = view.players[seatOf(view, 'you')];
    const kicks = teamOf(view, view.kicker) === 'you';
    const down = this.sent ?? (kicks ? view.you?.kick : null);
    return html`
      <arena-prompt
        .view=${view}
        .reveal=${this.kick.reveal}
        .decided=${this.kick.hasArrived}
        .sent=${this.sent !== undefined}
        .note=${note}
      ></arena-prompt>
      <arena-hand
        .hand=${down ? discard(hand, down) : hand}
        .picked=${this.#choice.card}
        .active=${this.#canPlay}
        @card-pick=${({ detail }: CustomEvent<Direction>) => this.#pick(detail)}
        @card-confirm=${this.#play}
        @card-drop=${this.#drop}
      ></arena-hand>
      ${
        view.queue === 'pure'
          ? nothing
          : html`<arena-vip-row
              .view=${view}
              .purse=${this.purse}
              .picked=${this.#choice.card}
              @vip-pick=${this.#pickVip}
              @auto-use=${this.#switchAutoUse}
            ></arena-vip-row>`
      }
    `;
  }

  /** The button itself asks for the debit, so nothing covers the clock. */
  #playButton(): TemplateResult {
    const { text } = this;
    const price = this.#ready?.price;
    return html`<button
      class="button primary ${price ? 'pay' : ''}"
      part="button primary-button"
      ?disabled=${!this.#ready}
      @click=${this.#play}
    >
      ${price ? html`${text.vip.pay} ${price} ${coin}` : text.playCard}
    </button>`;
  }

  #pick(what: Card | 'auto-use' | undefined): void {
    this.kick.end();
    if (what !== this.#choice.card) this.#sound.play(SOUNDS.pick);
    this.#choice.touch(what);
  }

  /** A second tap puts the card back. A keyboard goes on to the button, which reads out the price. */
  async #pickVip({ detail: { card, byKeyboard } }: CustomEvent<VipPick>): Promise<void> {
    this.#pick(card === this.#choice.card ? undefined : card);
    await this.updateComplete;
    if (byKeyboard) moveFocus(this.renderRoot.querySelector<HTMLElement>('.row .primary:enabled'));
  }

  #switchAutoUse({ detail }: CustomEvent<boolean>): void {
    this.#pick('auto-use');
    fire(this, 'auto-use', detail);
  }

  /** Anywhere on the stadium counts, since it spills out all around the goal. */
  #drop({ detail: { x, y } }: CustomEvent<{ x: number; y: number }>): void {
    const { left, right, top } = this.getBoundingClientRect();
    const bottom = this.desk?.getBoundingClientRect().top ?? top;
    if (x >= left && x <= right && y >= top && y <= bottom) this.#play();
  }

  #play(): void {
    if (!this.#ready) return;
    this.#sound.play(SOUNDS.deal);
    fire(this, 'card-play', this.#ready);
    this.#choice.touch();
  }
}
