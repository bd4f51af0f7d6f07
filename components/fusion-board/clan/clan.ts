import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { ClanProtocol, ClanView } from '../../../party/clans/protocol.ts';
import { asOf, type Request } from '../../../party/clans/rules/clan.ts';
import { spellCode } from '../../../party/clans/rules/code.ts';
import { copyText } from '../../account/clipboard.ts';
import '../../core/connection-notice.ts';
import { define } from '../../core/define.ts';
import type { GameElement } from '../../core/game-element.ts';
import { Locale } from '../../core/locale.ts';
import { RoomController } from '../../core/room-controller.ts';
import { Sound, type Tone } from '../../core/sound.ts';
import { chest } from '../art/chest.ts';
import { goodsStyles } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import { FusionScreen } from '../screen.ts';
import { clanStyles } from './clan.styles.ts';
import { panelsStyles } from './panels.styles.ts';
import { chestButton, goalPanel, membersPanel, requestsPanel, type Hall } from './panels.ts';
import { shield } from './shield.ts';
import { headingOf, strings } from './strings.ts';

const CHIME = [784, 1175].map((hz, i): Tone => ({
  wave: 'triangle',
  hz,
  length: 0.2,
  delay: i * 0.08,
}));

/** The clan's page: the way into one, or the player's own, live for as long as it is open. */
export default class ClanPage extends FusionScreen {
  static override styles = [FusionScreen.styles, goodsStyles, clanStyles, panelsStyles];

  readonly heading = headingOf('title');

  @state() private view?: ClanView;
  @state() private copying: 'invite' | 'copied' | 'copyByHand' = 'invite';

  readonly #locale = new Locale(this, strings);
  readonly #sound = new Sound(this);
  readonly #room = new RoomController<ClanProtocol>(this, {
    quiet: true,
    message: (view) => (this.view = view),
  });
  /** The code of the clan whose room is followed. */
  #followed?: string;
  /** A refusal is shown when it ends a wait on this page, and not again on every visit. */
  #isAtTheDoor = false;

  get client(): GameElement['client'] {
    return this.game.game.client;
  }

  readonly emit: GameElement['emit'] = (name, detail) => this.game.game.emit(name, detail);

  override connectedCallback(): void {
    super.connectedCallback();
    this.problem = undefined;
    this.copying = 'invite';
    if (this.#room.problem) this.#room.retry();
  }

  protected override willUpdate(): void {
    const { membership, refusal } = this.me.clan;
    if (this.#isAtTheDoor && refusal) this.problem = { code: refusal, message: '' };
    this.#isAtTheDoor = membership?.isAdmitted === false;

    const code = membership?.isAdmitted ? membership.code : undefined;
    if (code === this.#followed) return;
    this.#followed = code;
    this.view = this.problem = undefined;
    this.copying = 'invite';
    this.renderRoot.querySelector('.scroll')?.scrollTo(0, 0);
    if (code) this.#room.join('clan', this.client.roomId(code));
    else this.#room.leave();
  }

  protected override render(): TemplateResult {
    const room = this.#room;
    const code = this.#followed;
    // When the whole connection is down, the game's own banner says so.
    const status = this.game.link.status === 'open' ? room.status : 'idle';
    return html`<div class="scroll" @elapsed=${() => this.requestUpdate()}>
      <vira-connection
        inline
        .status=${status}
        .problem=${room.problem}
        @retry=${() => room.retry()}
      ></vira-connection>
      ${code ? this.#hall(code) : this.#door()}
    </div>`;
  }

  /** On a short screen, what went wrong with a code is below the fold. */
  protected override updated(changed: PropertyValues): void {
    const scroll = this.renderRoot.querySelector('.scroll');
    if (changed.has('problem') && this.problem && !this.#followed) {
      scroll?.scrollTo(0, scroll.scrollHeight);
    }
  }

  #door(): TemplateResult {
    const { game, me } = this;
    const { t } = this.#locale;
    const pictures = [pictureOf('fragment-water'), pictureOf('gold'), chest('gold')];
    const waiting = chestButton(game, me, t);
    const isWaiting = this.isBusy || this.#isAtTheDoor;
    return html`<div class="door">
      <header>
        <div class="shields">${shield('water')}${shield('fire')}${shield('earth')}</div>
        <h2>${t.pitch}</h2>
        <ul class="perks">
          ${t.perks.map((perk, i) => html`<li><span>${pictures[i]}</span>${perk}</li>`)}
        </ul>
      </header>
      <div class="stack">
        ${waiting ? html`<section class="plaque">${waiting}</section>` : nothing}
        <button
          class="button primary"
          part="button primary-button"
          ?disabled=${this.#isAtTheDoor}
          @click=${() => game.show(() => import('./founding.ts'))}
        >
          ${t.create}
        </button>
        <section class="plaque">
          <h3 class="tag">${t.haveCode}</h3>
          <div class="field">
            <input
              aria-label=${t.code}
              placeholder="XXXX-XXXX"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck="false"
              enterkeyhint="go"
              maxlength="40"
              @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#join()}
            />
            <button class="button" part="button" aria-busy=${isWaiting} @click=${this.#join}>
              ${t.join}
            </button>
          </div>
          ${this.#isAtTheDoor ? html`<p class="sentence" role="status">${t.entering}</p>` : nothing}
          ${this.renderProblem(t.problems)}
        </section>
      </div>
    </div>`;
  }

  #hall(code: string): TemplateResult {
    const { game, me, view } = this;
    const { t } = this.#locale;
    if (!view) return html`<p class="wait" role="status">${t.entering}</p>`;
    const clan = asOf(view.clan, game.now());
    const donate = (request: Request): void => void this.#donate(request);
    const hall: Hall = { game, me, locale: this.#locale, clan, seat: view.seat, donate };
    const spelt = spellCode(code);
    return html`<div class="hall">
        <div class="stack">
          <header class="banner">
            ${shield(clan.emblem)}
            <h2><bdi>${clan.name}</bdi></h2>
            <div class="invite">
              <span class="code selectable" translate="no">${spelt}</span>
              <button
                class="button small"
                part="button"
                title=${t.copy(spelt)}
                @click=${() => this.#copy(spelt)}
              >
                <span aria-live="polite">${t[this.copying]}</span>
              </button>
            </div>
          </header>
          ${goalPanel(hall)}
        </div>
        ${requestsPanel(hall)} ${membersPanel(hall)}
      </div>
      ${this.renderProblem(t.problems)}`;
  }

  async #join(): Promise<void> {
    if (this.#isAtTheDoor) return;
    const code = this.renderRoot.querySelector('input')?.value ?? '';
    if (!(await this.run({ type: 'clan.join', code }))) return;
    // The clan's answer may have overtaken the command's own.
    this.#isAtTheDoor = true;
    this.requestUpdate();
  }

  async #donate({ id, element }: Request): Promise<void> {
    if (!(await this.run({ type: 'clan.donate', request: id, element, amount: 1 }))) return;
    this.#sound.play(CHIME);
    this.game.preferences.vibrate(15);
  }

  async #copy(code: string): Promise<void> {
    const shown = this.renderRoot.querySelector<HTMLElement>('.code');
    this.copying = (await copyText(code, shown)) ? 'copied' : 'copyByHand';
  }
}

define('fusion-clan', ClanPage);
