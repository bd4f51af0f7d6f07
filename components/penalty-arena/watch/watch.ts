import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { MatchProtocol } from '../../../party/arena/protocol.ts';
import type { MatchMessage } from '../../../party/arena/rules/messages.ts';
import type { Seat } from '../../../party/arena/rules/seat.ts';
import { verify } from '../../../party/arena/rules/verify.ts';
import { ok, type Result } from '../../../party/platform/rules/result.ts';
import type { ArcadeClient } from '../../client/index.ts';
import { isStalled } from '../../client/room-socket.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import type { Connected } from '../../core/game-element.ts';
import { Locale } from '../../core/locale.ts';
import { RequestController } from '../../core/request-controller.ts';
import { RoomController } from '../../core/room-controller.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import type { Timekeeper } from '../match/reveal-controller.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { findingOf, logPath, type Finding } from '../proof/finding.ts';
import { Witness } from '../proof/witness.ts';
import { screenStyles } from '../screen.styles.ts';
import { Reel } from './reel.ts';
import './stands.ts';
import { stopsOf } from './stops.ts';
import { STRINGS, type WatchStrings } from './strings.ts';

type Notice = keyof WatchStrings['notices'];

/** `own` is the viewer's live match, where a socket would take their seat from another tab. */
type Found = { log: unknown } | 'live' | 'own';

const REFUSALS: readonly Notice[] = ['not_found', 'room_full', 'replaced'];

/**
 * Any match, by its id: a finished one is replayed from its log, with no session, and a live one is
 * watched until it becomes its replay. Key it by the id.
 *
 * @fires go-home
 */
export class ArenaWatch extends ArenaPart {
  static override styles = [
    partStyles,
    buttonStyles,
    screenStyles,
    css`
      .screen {
        grid-template: 'pitch' minmax(0, 1fr) 'desk' auto / minmax(0, 1fr);
      }
      .desk {
        justify-items: center;
        gap: 12px;
        padding-block: 26px 22px;
      }
      h2 {
        margin-bottom: 6px;
        font-size: 25px;
      }
      @container game (min-width: 560px) and (max-height: 479px) {
        .screen {
          grid-template: 'pitch desk' minmax(0, 1fr) / minmax(0, 1fr) auto;
        }
      }
    `,
  ];

  @property({ attribute: false }) game: Connected | undefined;
  @property() matchId = '';
  /** The address that opens this match, for sharing. */
  @property() link: string | undefined;

  /** The viewer's seat, if they played this match: it keeps its side of the screen. */
  @property({ attribute: false }) behind: Seat | undefined;

  @state() private live: MatchMessage | undefined;
  @state() private finding: Finding | undefined;
  @state() private isOwn = false;

  readonly time: Timekeeper = {
    now: () => this.#room.now(),
    after: (ms, then) => {
      const { clock } = this.client.transport;
      return clock.at(clock.now() + ms, then);
    },
  };

  readonly #locale = new Locale(this, STRINGS);
  readonly #reel = new Reel(this);
  readonly #witness = new Witness();
  readonly #lookup = new RequestController(this);
  readonly #room = new RoomController<MatchProtocol>(this, { message: (it) => this.#hear(it) });

  get client(): ArcadeClient {
    if (!this.game) throw new Error('<arena-watch> needs its game.');
    return this.game.client;
  }

  readonly emit: Connected['emit'] = (name, detail) => this.game?.emit(name, detail);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('matchId')) this.#lookUp();
  }

  protected override render(): TemplateResult {
    const link = this.#room.status === 'idle' ? this.#lookup : this.#room;
    const view = this.#reel.view ?? this.live?.view;
    const refusal = view ? undefined : REFUSALS.find((code) => code === link.problem?.code);
    return html`
      ${
        view
          ? html`<arena-stands
              .view=${guard([view], () => ({ ...view, behind: this.behind }))}
              .matchId=${this.matchId}
              .link=${this.link}
              .looks=${this.live?.looks}
              .time=${this.time}
              .reel=${this.#reel.view && this.#reel}
              .playing=${this.#reel.isPlaying}
              .finding=${this.finding}
              @check-again=${this.#lookUp}
              @go-home=${this.#goHome}
            ></arena-stands>`
          : this.#notice(refusal ?? (isStalled(link.status) ? 'stalled' : this.#standing))
      }
      ${
        refusal
          ? nothing
          : html`<vira-connection
              .status=${link.status}
              .problem=${link.problem}
              @retry=${() => link.retry()}
            ></vira-connection>`
      }
    `;
  }

  get #standing(): Notice {
    if (this.isOwn) return 'own';
    return this.finding ? 'unsound' : 'loading';
  }

  #notice(notice: Notice): TemplateResult {
    const [title, detail] = this.#locale.t.notices[notice];
    return html`<div class="screen">
      <arena-pitch></arena-pitch>
      <div class="desk">
        <div role="status">
          <h2>${title}</h2>
          <p>${detail}</p>
        </div>
        <button class="button" part="button" @click=${this.#goHome}>${this.text.home}</button>
      </div>
    </div>`;
  }

  #goHome(): void {
    fire(this, 'go-home');
  }

  #lookUp(): void {
    this.#lookup.run(
      () => this.#find(),
      (found) => {
        if (found === 'live') this.#room.join('match', this.matchId);
        else if (found === 'own') this.isOwn = true;
        else this.#replay(found.log);
      },
    );
  }

  async #find(): Promise<Result<Found>> {
    const { client, matchId } = this;
    const log = await client.get(logPath(matchId));
    if (log.ok) return ok({ log: log.value });
    // A match that was seen to end cannot be live again.
    if (log.error.code !== 'match_live' || this.#witness.outcome) return log;
    const me = await client.me();
    return me.ok ? ok(me.value.arena.liveMatch === matchId ? 'own' : 'live') : me;
  }

  #hear(message: MatchMessage): void {
    this.live = message;
    this.#witness.hear(message);
    const finding = findingOf(undefined, this.#witness);
    if (finding.status === 'failed' || message.view.outcome) this.finding = finding;
    if (!message.view.outcome) return;
    this.#room.leave();
    this.#lookUp();
  }

  #replay(log: unknown): void {
    this.finding = findingOf(ok(log), this.live && this.#witness);
    const verified = verify(log);
    if (!verified.ok || this.finding.status !== 'verified') return;
    this.#reel.load(stopsOf(verified.value));
    if (!this.live) this.#reel.play();
  }
}

define('arena-watch', ArenaWatch);
