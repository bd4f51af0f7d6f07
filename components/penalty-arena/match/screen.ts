import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Outcome, Reveal } from '../../../party/arena/rules/events.ts';
import type { MatchMessage } from '../../../party/arena/rules/messages.ts';
import { other } from '../../../party/arena/rules/seat.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import type { ArcadeClient } from '../../client/index.ts';
import { icon } from '../../core/icons.ts';
import { isInstant } from '../../core/instant.ts';
import { Sound } from '../../core/sound.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { ArenaPart, partStyles } from '../part.ts';
import type { Witness } from '../proof/witness.ts';
import { screenStyles } from '../screen.styles.ts';
import { SOUNDS } from '../sounds.ts';
import { announcements, ending, nameOf, shout, type Ending, type Note } from './commentary.ts';
import { dialogs, type MatchDialog } from './dialogs.ts';
import { fetchPart } from './fetch-part.ts';
import { styles } from './match.styles.ts';
import { RevealController, type Timekeeper } from './reveal-controller.ts';
import { seatOf, teamOf } from './standpoint.ts';

const LIST_ICON = 'M4 6h0M9 6h11M4 12h0M9 12h11M4 18h0M9 18h11';
const FINALES = { won: 'won', lost: 'lost', draw: 'level', void: 'level' } as const;

/** What the player is about to do. A spectator has none of it. */
export interface Stance {
  canPlay?: boolean;
  isSent?: boolean;
  isReady?: boolean;
  note?: Note;
}

/**
 * All that players and spectators both see: the score, the pitch, the kicks so far, and the same
 * in words for a screen reader. Each brings a desk of their own.
 *
 * @slot tutorial - Hidden while a kick is acted out.
 */
export abstract class MatchScreen extends ArenaPart {
  static override styles = [partStyles, buttonStyles, screenStyles, styles];

  @property({ attribute: false }) view: MatchView | undefined;
  @property() matchId: string | undefined;
  @property() nickname: string | undefined;
  @property({ attribute: false }) looks: MatchMessage['looks'] | undefined;
  /** The address at which anyone can watch this match. */
  @property() link: string | undefined;
  @property({ attribute: false }) client: ArcadeClient | undefined;
  @property({ attribute: false }) witness: Witness | undefined;
  @property({ attribute: false }) time: Timekeeper = {
    now: Date.now,
    after: () => () => undefined,
  };

  @state() protected dialog: MatchDialog | undefined;

  protected readonly kick = new RevealController(this);
  readonly #sound = new Sound(this);

  protected abstract renderDesk(view: MatchView, isOver: boolean): TemplateResult;

  /** Laid over the screen. */
  protected renderExtras?(view: MatchView): unknown;

  protected abstract readonly stance: Stance;

  protected ending(view: MatchView, outcome: Outcome): Ending {
    return ending(this.text, view, outcome);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const [before, { view }] = [changed.get('view'), this];
    if (!before || !view) return;
    this.kick.follow(before, view);
    if (view.you && view.outcome && !before.outcome) this.dialog = undefined;
  }

  protected override render(): unknown {
    const { view, text } = this;
    if (!view) return undefined;
    const { reveal, before, hasArrived } = this.kick;
    const shown = before && !hasArrived ? before : view;
    const { hand } = shown.players[seatOf(view, 'opponent')];
    const handOfRival = text.handOf(nameOf(text, view, 'opponent'));
    const isOver = view.outcome !== null && (!reveal || isInstant(this));
    const end = view.outcome ? this.ending(view, view.outcome) : undefined;
    const [lastKick, next] = announcements(text, view, end);
    const { note } = this.stance;
    const log = html`<arena-log
      .view=${shown}
      .shareable=${Boolean(this.link)}
      @ask-to-share=${() => (this.dialog = dialogs.share(text, this.link))}
      @ask-to-resign=${() => (this.dialog = dialogs.resign(text, this, () => this.#close()))}
    ></arena-log>`;
    return html`
      <div
        class="screen ${isOver ? 'over' : ''}"
        @keydown=${this.#onKey}
        @click=${this.#skip}
        @open-dialog=${this.#openDialog}
      >
        <arena-scoreboard .view=${shown} .nickname=${this.nickname}
          >${this.#clock(view)}</arena-scoreboard
        >
        <section class="rival panel">
          <h2>${handOfRival}</h2>
          <arena-rival-hand .hand=${hand} .label=${handOfRival}></arena-rival-hand>
          <p class="aside">${text.countCards}</p>
        </section>
        ${this.#pitch(view, reveal ? undefined : end)}
        <slot name="tutorial" .style=${reveal ? 'visibility: hidden' : ''}></slot>
        <arena-absence
          ?hidden=${reveal !== undefined || !view.you}
          .view=${view}
          .now=${this.time.now}
        ></arena-absence>
        ${this.renderExtras?.(view)} ${view.you ? this.#proof(view, isOver) : nothing}
        <div class="desk" tabindex="-1">${this.renderDesk(view, isOver)}</div>
        <section class="history panel">
          <h2>${text.log}</h2>
          ${log}
        </section>
        <div class="visually-hidden" role="status" aria-atomic="false">
          <p>${lastKick}</p>
          <p>${next}</p>
          <p>${note && `${note.title}. ${note.detail}`}</p>
        </div>
      </div>
      ${
        this.dialog &&
        keyed(
          this.dialog,
          html`<vira-dialog heading=${this.dialog.heading} closable @close=${() => this.#close()}>
            ${this.dialog.body ?? log}
          </vira-dialog>`,
        )
      }
    `;
  }

  /** The desk's buttons, between the log's and the sound's. */
  protected renderRow(buttons: TemplateResult): TemplateResult {
    const heading = this.text.log;
    return html`<div class="row">
      <button
        class="button round open-log"
        part="button"
        aria-label=${heading}
        @click=${() => (this.dialog = { heading })}
      >
        ${icon(LIST_ICON)}
      </button>
      ${buttons}
      <vira-mute></vira-mute>
    </div>`;
  }

  #proof({ history, outcome }: MatchView, isOver: boolean): unknown {
    if (!this.witness || !(history.length || outcome)) return nothing;
    fetchPart(() => import('../proof/proof.ts'));
    return html`<arena-proof
      .client=${this.client}
      .matchId=${this.matchId}
      .witness=${this.witness}
      .kicks=${history.length}
      .ended=${isOver}
      .revision=${outcome?.revision ?? 0}
      .link=${isOver ? this.link : undefined}
    ></arena-proof>`;
  }

  #clock({ clock, config }: MatchView): TemplateResult {
    return html`<arena-clock
      .endsAt=${clock?.endsAt}
      .fullMs=${config.decisionMs}
      .now=${this.time.now}
      .yours=${this.stance.canPlay ?? false}
      @clock-urgent=${() => this.#sound.play(SOUNDS.tick)}
    ></arena-clock>`;
  }

  #pitch(view: MatchView, end?: Ending): TemplateResult {
    const { looks } = this;
    const { reveal, hasArrived } = this.kick;
    const { isSent = false, isReady = false } = this.stance;
    const [own, rival] = [seatOf(view, 'you'), seatOf(view, 'opponent')];
    // At the end a player sees their own keeper, and a spectator the winner's.
    const lastKeeper = view.you?.seat ?? view.outcome?.winner ?? own;
    return html`<arena-pitch
      .keeper=${teamOf(view, end ? lastKeeper : other((reveal ?? view).kicker))}
      .looks=${guard([looks], () => ({ you: looks?.[own], opponent: looks?.[rival] }))}
      .noBall=${view.you !== null && view.players[rival].graceEndsAt !== null}
      .reveal=${reveal}
      .finale=${end && FINALES[end.kind]}
      .headline=${reveal ? shout(this.text, reveal) : (end?.headline ?? '')}
      @ball-arrive=${({ detail }: CustomEvent<Reveal>) => this.kick.arrive(detail)}
    >
      <arena-table
        ?hidden=${end !== undefined}
        .view=${view}
        .reveal=${reveal}
        .decided=${hasArrived}
        .sent=${isSent}
        .inviting=${isReady}
      ></arena-table>
    </arena-pitch>`;
  }

  #openDialog(request: CustomEvent<MatchDialog | null>): void {
    request.stopPropagation();
    this.dialog = request.detail ?? undefined;
  }

  #close(): void {
    this.dialog = undefined;
  }

  #skip(click: MouseEvent): void {
    const onButton = click.composedPath().some((node) => node instanceof HTMLButtonElement);
    if (!onButton) this.kick.end();
  }

  #onKey(press: KeyboardEvent): void {
    // Held down, Enter would pick a VIP card and then pay for it.
    if (press.repeat && press.key === 'Enter') press.preventDefault();
    if (press.key !== 'Escape' || !this.kick.reveal) return;
    press.stopPropagation();
    this.kick.end();
  }
}
