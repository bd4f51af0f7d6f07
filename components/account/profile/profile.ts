import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { NICKNAME_LENGTH } from '../../../party/identity/rules/nickname.ts';
import { define } from '../../core/define.ts';
import { icon } from '../../core/icons.ts';
import { Locale } from '../../core/locale.ts';
import { AccountScreen } from '../screen.ts';
import { plateStyles } from './plate.styles.ts';
import { profileStyles } from './profile.styles.ts';
import { strings } from './strings.ts';

const PERSON = 'M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4 20c1-7 15-7 16 0Z';

/** Who the player is, their nickname, and the ways to keep the account. */
export default class ProfileScreen extends AccountScreen {
  static override styles = [AccountScreen.styles, plateStyles, profileStyles];

  readonly heading = { key: 'account.profile.heading', 'pt-BR': 'Perfil', en: 'Profile' };

  /** What is being typed. It is kept apart from `me`, which may change meanwhile. */
  @state() private draft?: string;
  @state() private wasRenamed = false;

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { playerId, profile, standing } = this.me;
    const initial = /[\p{L}\p{N}]/u.exec(profile.nickname ?? '')?.[0].toUpperCase();
    return html`<div class="plate">
        <span class="medal" aria-hidden="true">${initial ?? icon(PERSON)}</span>
        <div class="grow">
          <p class="name"><bdi>${profile.nickname ?? t.nameless}</bdi></p>
          <p class=${standing.signedIn ? 'tag member' : 'tag'}>
            ${standing.signedIn ? t.member : t.guest}
          </p>
        </div>
      </div>
      ${this.#nickname()}
      ${standing.signedIn ? html`<p class="card">${t.keeping.member}</p>` : this.#keeping()}
      <p class="centred">
        <small>${t.playerId}</small><span class="id selectable">${playerId}</span>
      </p>`;
  }

  #nickname(): TemplateResult {
    const { t } = this.#locale;
    return html`<div class="rename">
        <label class="field grow">
          ${t.nickname}
          <input
            autocomplete="nickname"
            enterkeyhint="done"
            maxlength=${NICKNAME_LENGTH.max * 2}
            .value=${this.draft ?? this.me.profile.nickname ?? ''}
            @input=${this.#onInput}
            @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#rename()}
          />
        </label>
        <button
          class="button small"
          part="button"
          ?disabled=${this.draft === undefined || this.isBusy}
          @click=${this.#rename}
        >
          ${t.save}
        </button>
      </div>
      ${this.renderProblem(t.problems)}
      ${this.wasRenamed ? html`<p class="success" role="status">${t.saved}</p>` : nothing}`;
  }

  #keeping(): TemplateResult {
    const { t } = this.#locale;
    const { account, me } = this;
    const { isRecoverable } = me.standing;
    const signIn = html`<button
      class="button primary"
      part="button primary-button"
      @click=${() => account.game.emit('vira-login-request', null)}
    >
      ${t.signIn}
    </button>`;
    return html`<div class="card">
      <p>${isRecoverable ? t.keeping.saved : t.keeping.unsaved}</p>
      ${me.profile.canSignIn ? signIn : nothing}
      <button class="button small" part="button" @click=${() => account.open('recovery')}>
        ${t.recovery}
      </button>
      <button class="link" @click=${() => account.open('restore')}>${t.restore}</button>
    </div>`;
  }

  #onInput({ target }: InputEvent): void {
    this.draft = (target as HTMLInputElement).value;
    this.wasRenamed = false;
  }

  async #rename(): Promise<void> {
    const nickname = this.draft;
    if (nickname === undefined || !(await this.run({ type: 'profile.rename', nickname }))) return;
    this.wasRenamed = this.draft === nickname;
    if (this.wasRenamed) this.draft = undefined;
  }
}

define('vira-profile', ProfileScreen);
