import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import type { BracketView } from '../../../party/fusion/rules/bracket/view.ts';
import { readCode, spellCode } from '../../../party/platform/rules/spoken-code.ts';
import { copyText, shareLink } from '../../account/clipboard.ts';
import '../../core/connection-notice.ts';
import { define } from '../../core/define.ts';
import { linkTo } from '../../core/fragment.ts';
import { Locale } from '../../core/locale.ts';
import '../countdown.ts';
import { FusionScreen } from '../screen.ts';
import { BracketController } from './bracket-controller.ts';
import './duel.ts';
import { friendStyles } from './friend.styles.ts';
import { headingOf, strings } from './strings.ts';

/** A challenge between friends: making its link or typing its code, and then how it stands. */
export default class FriendScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, friendStyles];

  readonly heading = headingOf('friend');

  /** The code in the link that led here, as it was written. */
  given?: string;
  /** Begins at the choices, and not at the player's latest challenge. */
  isAfresh = false;

  @state() private code?: string;
  @state() private copying?: 'copied' | 'copyByHand';

  @query('input') private field?: HTMLInputElement;

  readonly #locale = new Locale(this, strings);
  readonly #bracket = new BracketController(this);

  /** A friend's bracket is named for its code. */
  get #latest(): string | undefined {
    const { invite, friendRun } = this.me.challenge;
    const isNewer = (invite?.closesAt ?? 0) > (friendRun?.closesAt ?? 0);
    const latest = isNewer ? invite : friendRun;
    return latest && latest.closesAt > this.game.now()
      ? latest.bracketId.split('.').at(-1)
      : undefined;
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) {
      if (this.given !== undefined) this.#open(this.given);
      else if (!this.isAfresh) this.code = this.#latest;
    }
    const { problem } = this.#bracket.connection;
    if (problem) [this.problem, this.code] = [problem, undefined];
    this.#bracket.follow(this.code && this.game.game.client.roomId(this.code));
  }

  protected override render(): TemplateResult {
    const { code } = this;
    const { t } = this.#locale;
    const { view, connection } = this.#bracket;
    if (!code) return this.#choices();
    return html`<vira-connection
        inline
        .status=${connection.status}
        @retry=${() => connection.retry()}
      ></vira-connection>
      <fusion-duel
        .score=${view?.you?.status === 'finished' ? view.you.score : undefined}
        .rival=${view?.rival}
        .vacancy=${view ? t.vacant.friend : t.loading}
      ></fusion-duel>
      ${view && !view.rival && !view.isClosed ? this.#sharing(spellCode(code)) : nothing}
      ${view ? this.#action(code, view) : nothing}
      <button class="link" @click=${() => (this.code = this.copying = undefined)}>
        ${t.another}
      </button>`;
  }

  #choices(): TemplateResult {
    const { t } = this.#locale;
    return html`${this.problem ? this.renderProblem(t.problems) : nothing}
      <p class="sentence">${t.pitch}</p>
      <button
        class="button primary"
        part="button primary-button"
        aria-busy=${this.isBusy}
        @click=${this.#make}
      >
        ${t.make}
      </button>
      <div class="card field">
        <h3 class="centred">${t.or}</h3>
        <div class="pair">
          <input
            class="code"
            aria-label=${t.code}
            placeholder="····-····"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            .value=${this.given ?? ''}
            @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#join()}
          />
          <button class="button small" part="button" @click=${this.#join}>${t.join}</button>
        </div>
      </div>`;
  }

  #sharing(code: string): TemplateResult {
    const { t } = this.#locale;
    const url = linkTo(this.game.game, { kind: 'challenge', id: code });
    const copy = async (): Promise<void> => {
      this.copying = (await copyText(url, this.field)) ? 'copied' : 'copyByHand';
    };
    const share = (): Promise<void> => shareLink({ text: t.message(code), url }, copy);
    return html`<div class="card field">
      <p class="centred">
        <small role="status">${t[this.copying ?? 'code']}</small>
        <b class="figure code selectable">${code}</b>
      </p>
      <input readonly aria-label=${t.link} .value=${url} />
      <div class="pair">
        <button class="button small" part="button" @click=${copy}>${t.copy}</button>
        <button
          class="button small"
          part="button"
          ?hidden=${!('share' in navigator)}
          @click=${share}
        >
          ${t.share}
        </button>
      </div>
    </div>`;
  }

  #action(
    code: string,
    { you, rival, isClosed, closesAt, entrants, capacity }: BracketView,
  ): TemplateResult {
    const { game } = this;
    const { t } = this.#locale;
    const bracketId = game.game.client.roomId(code);
    if (you?.status === 'finished' && rival?.status === 'finished') {
      const replay = (): void => game.show(() => import('../replay/replay.ts'), { bracketId });
      return html`<button class="button primary" part="button primary-button" @click=${replay}>
        ${t.replay}
      </button>`;
    }
    if (isClosed || (!you && entrants >= capacity)) {
      const why = t.problems[isClosed ? 'bracket_closed' : 'bracket_full'];
      return html`<p class="problem" role="alert">${why}</p>`;
    }
    return html`<p class="sentence">
        ${t.friendly} ${t.endsIn}
        <fusion-countdown .until=${closesAt} .game=${game}></fusion-countdown>.
      </p>
      <button
        class="button primary"
        part="button primary-button"
        ?hidden=${you?.status === 'finished'}
        @click=${() => game.challenge('friend', code)}
      >
        ${you?.status === 'playing' ? t.resume : t.begin}
      </button>`;
  }

  async #make(): Promise<void> {
    const reply = await this.run({ type: 'challenge.invite' });
    if (reply) this.#open(reply.result.code);
  }

  /** A whole link, pasted in, will do too. */
  #join(): void {
    this.given = this.field?.value.split('vira-challenge=').at(-1) ?? '';
    this.#open(this.given);
  }

  #open(typed: string): void {
    const message = strings.en.problems.code_malformed;
    this.code = readCode(typed);
    this.problem = this.code ? undefined : { code: 'code_malformed', message };
  }
}

define('fusion-friend', FriendScreen);
