import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { discard, type Card, type Direction } from '../../../party/arena/rules/cards.ts';
import type { Reveal } from '../../../party/arena/rules/events.ts';
import { other } from '../../../party/arena/rules/seat.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { coin } from '../../account/coin.ts';
import { fire } from '../../core/events.ts';
import { moveFocus } from '../../core/focus.ts';
import { icon } from '../../core/icons.ts';
import { Motion } from '../../core/motion.ts';
import { Sound } from '../../core/sound.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { screenStyles } from '../screen.styles.ts';
import { SOUNDS } from '../sounds.ts';
import { Choice, type CardPlay } from './choice.ts';
import { announcements, ending, rivalName, shout, type Note } from './commentary.ts';
import { dialogs, type MatchDialog } from './dialogs.ts';
import type { ArenaHand } from './hand.ts';
import { styles } from './match.styles.ts';
import { RevealController, type Timekeeper } from './reveal-controller.ts';
import { isYourMove, seatOf, teamOf } from './standpoint.ts';
import type { Purse } from './vip-offer.ts';
import type { VipPick } from './vip-row.ts';

const LIST_ICON = 'M4 6h0M9 6h11M4 12h0M9 12h11M4 18h0M9 18h11';
const FINALES = { won: 'won', lost: 'lost', draw: 'level', void: 'level' } as const;

/**
 * A match, from the toss to the result.
 *
 * @fires card-play - With a `CardPlay`.
 * @fires auto-use - With the setting that was asked for.
 * @fires open-boxes
 * @fires resign - Once it is confirmed.
 * @fires play-again
 * @fires go-home
 */
export class ArenaMatch extends ArenaPart {
  static override styles = [partStyles, buttonStyles, screenStyles, styles];

  @property({ attribute: false }) view: MatchView | undefined;
  /** A card on its way to the server. It is on the table already, so that the press answers. */
  @property({ attribute: false }) sent: Card | undefined;
  @property() matchId: string | undefined;
  @property() nickname: string | undefined;
  @property({ attribute: false }) purse: Purse | undefined;
  /** The code with which a VIP card or the auto-use switch was last refused. */
  @property() refusal: string | undefined;
  /** The connection is down, so no card can be played. */
  @property({ type: Boolean }) offline = false;
  @property({ attribute: false }) time: Timekeeper = {
    now: Date.now,
    after: () => () => undefined,
  };

  @state() private dialog: MatchDialog | undefined;

  @query('.desk') private desk?: HTMLElement;
  @query('arena-hand') private hand?: ArenaHand;

  readonly #choice = new Choice(this);
  readonly #kick = new RevealController(this);
  readonly #motion = new Motion(this);
  readonly #sound = new Sound(this);

  get #canPlay(): boolean {
    return this.view !== undefined && isYourMove(this.view) && !this.sent && !this.offline;
  }

  get #ready(): CardPlay | undefined {
    return this.#canPlay ? this.#choice.play : undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { view } = this;
    if (!view || !changed.has('view')) return;
    const before = changed.get('view');
    if (before) this.#kick.follow(before, view);
    if (before?.turn === view.turn && before.phase === view.phase) return;
    this.#choice.touch();
    if (view.outcome) this.dialog = undefined;
    else if (view.turn === 1 && view.phase === 'kick') this.#sound.play(SOUNDS.kickOff);
    else if (isYourMove(view) && !this.#kick.reveal) this.#sound.play(SOUNDS.yourMove);
  }

  /** A button loses the focus when it is disabled, so the desk keeps it until the next move. */
  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('view') && !changed.has('sent') && !changed.has('offline')) return;
    const { desk, hand } = this;
    const focused = this.shadowRoot?.activeElement;
    const isIdle = !focused || focused.matches('.desk, :disabled');
    if (this.dialog || !hand) return;
    if (this.#canPlay && isIdle) void hand.updateComplete.then(() => moveFocus(hand));
    else if (!this.#canPlay && (isIdle || focused === hand)) moveFocus(desk);
  }

  protected override render(): unknown {
    const { view, text } = this;
    if (!view) return undefined;
    const { reveal, before, hasArrived } = this.#kick;
    const shown = before && !hasArrived ? before : view;
    const { hand } = shown.players[seatOf(view, 'opponent')];
    const handOfRival = text.handOf(rivalName(text, view));
    const isOver = view.outcome !== null && (!reveal || this.#motion.isInstant);
    const [lastKick, next] = announcements(text, view);
    const note = this.#choice.note(text);
    const takings = this.purse?.arena.lastTakings;
    return html`
      <div
        class="screen ${isOver ? 'over' : ''}"
        @keydown=${this.#onKey}
        @click=${this.#skip}
        @ask-to-resign=${() => (this.dialog = 'resign')}
      >
        <arena-scoreboard .view=${shown} .nickname=${this.nickname}
          >${this.#clock(view)}</arena-scoreboard
        >
        <section class="rival panel">
          <h2>${handOfRival}</h2>
          <arena-rival-hand .hand=${hand} .label=${handOfRival}></arena-rival-hand>
          <p class="aside">${text.countCards}</p>
        </section>
        ${this.#pitch(view)}
        <arena-absence
          ?hidden=${reveal !== undefined}
          .view=${view}
          .now=${this.time.now}
        ></arena-absence>
        <div class="desk" tabindex="-1">
          ${isOver ? html`<arena-result .view=${view} .takings=${takings && takings.matchId === this.matchId ? takings : undefined} @go-home=${() => fire(this, 'go-home')} @open-boxes=${() => fire(this, 'open-boxes')}></arena-result>` : this.#hand(view, note)}
          ${this.#actions(isOver)}
        </div>
        <section class="history panel">
          <h2>${text.log}</h2>
          <arena-log .view=${shown}></arena-log>
        </section>
        <div class="visually-hidden" role="status" aria-atomic="false">
          <p>${lastKick}</p>
          <p>${next}</p>
          <p>${note && `${note.title}. ${note.detail}`}</p>
        </div>
      </div>
      ${this.dialog && dialogs[this.dialog](text, shown, (to) => (this.dialog = to), this)}
    `;
  }

  #clock({ clock, config }: MatchView): TemplateResult {
    return html`<arena-clock
      .endsAt=${clock?.endsAt}
      .fullMs=${config.decisionMs}
      .now=${this.time.now}
      .yours=${this.#canPlay}
      @clock-urgent=${() => this.#sound.play(SOUNDS.tick)}
    ></arena-clock>`;
  }

  #pitch(view: MatchView): TemplateResult {
    const { text } = this;
    const { reveal, hasArrived } = this.#kick;
    const end = view.outcome && !reveal ? ending(text, view, view.outcome) : undefined;
    return html`<arena-pitch
      .keeper=${end ? 'you' : teamOf(view, other((reveal ?? view).kicker))}
      .noBall=${view.players[seatOf(view, 'opponent')].graceEndsAt !== null}
      .reveal=${reveal}
      .finale=${end && FINALES[end.kind]}
      .headline=${reveal ? shout(text, reveal) : (end?.headline ?? '')}
      @ball-arrive=${({ detail }: CustomEvent<Reveal>) => this.#kick.arrive(detail)}
    >
      <arena-table
        ?hidden=${end !== undefined}
        .view=${view}
        .reveal=${reveal}
        .decided=${hasArrived}
        .sent=${this.sent !== undefined && this.sent !== 'night-vision'}
        .inviting=${this.#ready !== undefined}
      ></arena-table>
    </arena-pitch>`;
  }

  #hand(view: MatchView, note?: Note): TemplateResult {
    const { hand } = view.players[seatOf(view, 'you')];
    const kicks = teamOf(view, view.kicker) === 'you';
    const down = this.sent ?? (kicks ? view.you?.kick : null);
    return html`
      <arena-prompt
        .view=${view}
        .reveal=${this.#kick.reveal}
        .decided=${this.#kick.hasArrived}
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

  #actions(isOver: boolean): TemplateResult {
    const { text } = this;
    const again = html`<button class="button primary" @click=${() => fire(this, 'play-again')}>
      ${text.playAgain}
    </button>`;
    // The button itself asks for the debit, so nothing covers the clock.
    const price = this.#ready?.price;
    const play = html`<button
      class="button primary ${price ? 'pay' : ''}"
      ?disabled=${!this.#ready}
      @click=${this.#play}
    >
      ${price ? html`${text.vip.pay} ${price} ${coin}` : text.playCard}
    </button>`;
    return html`<div class="row">
      <button
        class="button round open-log"
        aria-label=${text.log}
        @click=${() => (this.dialog = 'log')}
      >
        ${icon(LIST_ICON)}
      </button>
      ${isOver ? again : play}
      <vira-mute></vira-mute>
    </div>`;
  }

  #pick(what: Card | 'auto-use' | undefined): void {
    this.#kick.end();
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

  #skip(click: MouseEvent): void {
    const onButton = click.composedPath().some((node) => node instanceof HTMLButtonElement);
    if (!onButton) this.#kick.end();
  }

  #onKey(press: KeyboardEvent): void {
    // Held down, Enter would pick a VIP card and then pay for it.
    if (press.repeat && press.key === 'Enter') press.preventDefault();
    if (press.key !== 'Escape' || !this.#kick.reveal) return;
    press.stopPropagation();
    this.#kick.end();
  }
}
