import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Result } from '../../party/platform/rules/result.ts';
import type { Command, CommandReply, Me, PlayerProtocol } from '../../party/player/protocol.ts';
import '../core/connection-notice.ts';
import '../core/dialog.ts';
import type { GameElement } from '../core/game-element.ts';
import { Locale, say } from '../core/locale.ts';
import { RequestController } from '../core/request-controller.ts';
import { RoomController } from '../core/room-controller.ts';
import { coreStrings } from '../core/strings.ts';
import type { Account } from './account.ts';
import { EventCounter } from './event-counter.ts';
import type { AccountScreen, ScreenClass } from './screen.ts';
import {
  hasPixToShow,
  REQUIREMENTS,
  SCREENS,
  type Requirement,
  type ScreenName,
} from './screens.ts';

/** None of these changes is pushed, and the next try needs the new value. */
const UNANNOUNCED = [
  'price_changed',
  'season_changed',
  'consent_required',
  'feature_off',
  'game_off',
];

const SUSPENDED = {
  key: 'account.suspension.heading',
  'pt-BR': 'Conta suspensa',
  en: 'Account suspended',
};

interface Visit {
  load: () => Promise<{ default: ScreenClass }>;
  properties?: object;
  /** Absent until its script has come. It keeps its state while another screen covers it. */
  screen?: AccountScreen;
  hasFailed?: boolean;
  waiting?: { isMet: (me: Me) => boolean; resolve: (met: boolean) => void };
}

/**
 * A game's live view of its player, and the stack of account screens above the game. It opens no
 * session or socket by itself: a player who has a session is looked up once, and followed only when
 * the game asks or a screen opens.
 */
export class AccountController implements Account {
  readonly counter: EventCounter;

  #me?: Me;
  /** The player may change with each, so an answer to what was asked before it is not shown. */
  #beginnings = 0;
  #isFollowing = false;
  /** Whether the player has shown the interest that earns a socket. */
  #isLive = false;
  readonly #visits: Visit[] = [];
  readonly #request: RequestController;
  readonly #room: RoomController<PlayerProtocol>;
  readonly #locale: Locale<(typeof coreStrings)['en']>;

  constructor(readonly game: GameElement) {
    this.counter = new EventCounter(game, () => this.#me?.standing.hasConsent === true);
    this.#locale = new Locale(game, coreStrings);
    this.#request = new RequestController(game, { quiet: true });
    this.#room = new RoomController(game, {
      quiet: true,
      message: ({ me }) => this.#see(me),
      // The session has ended, by an erasure or a sign-in elsewhere, or is now someone else's.
      closed: ({ code }) =>
        ['invalid_token', 'forbidden'].includes(code) ? game.startAfresh() : undefined,
    });
    game.addController(this);
  }

  /** Absent until there is a session and the server has answered. */
  get me(): Me | undefined {
    return this.#me;
  }

  get isOpen(): boolean {
    return this.#visits.length > 0;
  }

  get isSuspended(): boolean {
    return this.link.problem?.code === 'player_suspended';
  }

  /** How the connection to the player's room stands. */
  get link(): Pick<RequestController, 'status' | 'problem' | 'retry'> {
    return this.#request.status === 'idle' ? this.#room : this.#request;
  }

  /** Whose trouble an open dialog shows. */
  protected get dialogLink(): AccountController['link'] {
    return this.link;
  }

  /** Call it from the game's own `begin`. */
  begin(): void {
    this.close();
    this.#beginnings++;
    this.#me = undefined;
    this.#isFollowing = false;
    this.#request.cancel();
    this.#room.leave();
  }

  /** A session can appear at any time, when the game or its neighbour opens one. */
  hostUpdate(): void {
    if (this.game.client.hasSession) this.#lookUp();
  }

  /** Keeps `me` live from now on, opening a guest session if there is none. */
  follow(): void {
    const wasLive = this.#isLive;
    this.#isLive = true;
    if (!wasLive && this.#me) this.#listen(this.#me);
    this.#lookUp();
  }

  async command<C extends Command>(command: C): Promise<Result<CommandReply<C['type']>>> {
    const askedIn = this.#beginnings;
    const reply = await this.game.client.command(command);
    if (command.type.endsWith('.buy')) {
      this.counter.count(reply.ok ? 'purchase_success' : 'purchase_fail');
    }
    if (askedIn !== this.#beginnings) return reply;
    if (reply.ok) this.#see(reply.value.me);
    else if (UNANNOUNCED.includes(reply.error.code)) await this.refresh();
    return reply;
  }

  async refresh(): Promise<void> {
    const askedIn = this.#beginnings;
    const fresh = await this.game.client.me();
    if (fresh.ok && askedIn === this.#beginnings && this.#isFollowing) this.#see(fresh.value);
  }

  now(): number {
    return this.#room.now();
  }

  open(name: ScreenName): void {
    this.show(SCREENS[name]);
  }

  show(load: Visit['load'], properties?: object): void {
    this.#visit({ load, properties });
  }

  require(requirement: Requirement): Promise<boolean> {
    const isMet = REQUIREMENTS[requirement];
    if (this.#me && isMet(this.#me)) return Promise.resolve(true);
    return new Promise((resolve) =>
      this.#visit({ load: SCREENS[requirement], waiting: { isMet, resolve } }),
    );
  }

  back(): void {
    this.#visits.pop()?.waiting?.resolve(false);
    this.game.requestUpdate();
  }

  close(): void {
    while (this.isOpen) this.back();
  }

  /** The dialog. Render it directly in the game's root, so that it covers the game. */
  render(): TemplateResult | typeof nothing {
    if (this.isSuspended) return this.#suspension();
    const visit = this.#visits.at(-1);
    if (!visit) return nothing;
    const [me, { t }] = [this.#me, this.#locale];
    const screen = me && visit.screen && Object.assign(visit.screen, { me });
    const link = this.dialogLink;
    const status = visit.hasFailed ? 'offline' : link.status;
    const retry = (): void => (visit.hasFailed ? this.#fetch(visit) : link.retry());
    const dialog = html`<vira-dialog
      heading=${visit.screen ? say(visit.screen.heading, this.#locale) : t.loading}
      closable
      ?has-back=${this.#visits.length > 1}
      .style=${`--dialog-width:${visit.screen?.dialogWidth ?? 440}px`}
      @back=${() => this.back()}
      @close=${() => this.close()}
    >
      <vira-connection
        inline
        .status=${status}
        .problem=${link.problem}
        @retry=${retry}
      ></vira-connection>
      ${screen ?? html`<p role="status" .style=${'padding:32px 0;text-align:center'}>${t.loading}</p>`}
    </vira-dialog>`;
    return html`${keyed(visit, dialog)}`;
  }

  /** Should its script not come, the element's own content still says what happened. */
  #suspension(): TemplateResult {
    void import('./suspension/suspension.ts').catch(() => undefined);
    const { t } = this.#locale;
    return html`<vira-dialog heading=${this.#locale.of(SUSPENDED)}>
      <vira-suspension .game=${this.game}>${t.suspended}</vira-suspension>
    </vira-dialog>`;
  }

  #lookUp(): void {
    if (this.#isFollowing) return;
    this.#isFollowing = true;
    const { client } = this.game;
    this.#request.run(
      () => client.me(),
      (me) => {
        this.#see(me);
        if (this.#isLive) this.#listen(me);
        if (!this.isOpen && hasPixToShow(me)) this.open('pix');
      },
    );
  }

  #listen({ playerId }: Me): void {
    this.#room.join('player', this.game.client.roomId(playerId));
  }

  #visit(visit: Visit): void {
    this.#visits.push(visit);
    this.follow();
    this.#fetch(visit);
  }

  #fetch(visit: Visit): void {
    visit.hasFailed = false;
    this.game.requestUpdate();
    void visit
      .load()
      .then(
        ({ default: Screen }) =>
          (visit.screen = Object.assign(new Screen(), visit.properties, { account: this })),
      )
      .catch(() => (visit.hasFailed = true))
      .finally(() => this.game.requestUpdate());
  }

  /** Views come by the socket and in answers, so an older one can arrive after a newer. */
  #see(me: Me): void {
    if (this.#me?.playerId === me.playerId && this.#me.revision > me.revision) return;
    this.#me = me;
    const waiting = this.#visits.at(-1)?.waiting;
    if (waiting?.isMet(me)) {
      waiting.resolve(true);
      this.back();
    }
    this.game.requestUpdate();
  }
}
