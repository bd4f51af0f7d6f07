import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Choices } from '../../../party/fusion/rules/preferences/choices.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import '../../core/mute-button.ts';
import { Sound } from '../../core/sound.ts';
import { FusionScreen } from '../screen.ts';
import { segments, segmentStyles, type Segments } from '../segments.ts';
import { sliderStyles } from '../slider.styles.ts';
import { settingsStyles } from './settings.styles.ts';
import { strings } from './strings.ts';

const SAMPLE = [{ wave: 'triangle', hz: 659, length: 0.25, volume: 0.16 }] as const;
const SAMPLE_VIBRATION_MS = 30;

/** Sound, music, vibration, language and quality, and the way to the tutorial and to support. */
export default class SettingsScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, segmentStyles, sliderStyles, settingsStyles];

  readonly heading = { key: 'fusion.settings.heading', 'pt-BR': 'Configurações', en: 'Settings' };

  @state() private hasAskedForTutorial = false;

  readonly #locale = new Locale(this, strings);
  readonly #sound = new Sound(this);

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { game } = this;
    return html`<p class="row">
        <span class="grow">${this.#sound.isMuted ? t.muted : t.audible}</span
        ><vira-mute></vira-mute>
      </p>
      ${this.#slider('sound')} ${this.#slider('music')}
      ${this.#choice('vibration', [
        [true, t.on],
        [false, t.off],
      ])}
      ${this.#choice('language', [
        [null, t.pageLanguage],
        ['pt-BR', 'PT'],
        ['en', 'EN'],
      ])}
      ${this.#choice('quality', [
        ['high', t.high],
        ['low', t.low],
      ])}
      ${game.preferences.quality === 'low' ? html`<small class="centred">${t.lowHelp}</small>` : nothing}
      <div class="links">
        <button class="button" part="button" @click=${this.#replayTutorial}>${t.tutorial}</button>
        <button
          class="button"
          part="button"
          @click=${() => game.show(() => import('../support/support.ts'))}
        >
          ${t.support}
        </button>
        <button class="button" part="button" @click=${() => game.open('profile')}>
          ${t.profile}
        </button>
        <button class="button" part="button" @click=${() => game.open('privacy')}>
          ${t.privacy}
        </button>
      </div>
      ${this.hasAskedForTutorial ? html`<p class="success" role="status">${t.tutorialDue}</p>` : nothing}
      ${this.renderProblem()}`;
  }

  #slider(name: 'sound' | 'music'): TemplateResult {
    const value = this.game.preferences.choices[name];
    const inputOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;
    const fill = (event: Event): void =>
      inputOf(event).style.setProperty('--filled', `${inputOf(event).value}%`);
    return html`<label class="setting">
      <span>${this.#locale.t[name]}</span>
      <input
        type="range"
        step="10"
        .value=${String(value)}
        .style=${`--filled: ${value}%`}
        @input=${fill}
        @change=${(event: Event) => this.#set(name, inputOf(event).valueAsNumber)}
      />
    </label>`;
  }

  #choice<Name extends 'vibration' | 'language' | 'quality'>(
    name: Name,
    options: Segments<Choices[Name]>['options'],
  ): TemplateResult {
    const label = this.#locale.t[name];
    const value = this.game.preferences.choices[name];
    return html`<div class="setting">
      <span aria-hidden="true">${label}</span>
      ${segments({ label, options, value, change: (chosen) => this.#set(name, chosen) })}
    </div>`;
  }

  /** A change of sound or vibration answers with a taste of itself. */
  #set<Name extends keyof Choices>(name: Name, value: Choices[Name]): void {
    const { preferences } = this.game;
    preferences.set(name, value);
    if (name === 'sound') this.#sound.play(SAMPLE, preferences.choices.sound / 100);
    if (name === 'vibration') preferences.vibrate(SAMPLE_VIBRATION_MS);
    this.requestUpdate();
  }

  async #replayTutorial(): Promise<void> {
    if (!(await this.run({ type: 'tutorial.restart' }))) return;
    if (this.game.run.frame) this.game.close();
    else this.hasAskedForTutorial = true;
  }
}

define('fusion-settings', SettingsScreen);
