import { html, nothing, type TemplateResult } from 'lit';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import '../../core/mute-button.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { settingsEmblem } from '../art/emblems.ts';
import { SHORTCUTS, TABS } from '../features.ts';
import { panelStyles } from '../panels.styles.ts';
import { FusionScreen } from '../screen.ts';
import { currencies } from './currencies.ts';
import { entry, entryStyles } from './entry.ts';
import { frameStyles } from './frame.styles.ts';
import { strings } from './strings.ts';

/** The open page, under the currencies and above the bottom bar. */
export class FusionFrame extends FusionScreen {
  static override styles = [baseStyles, buttonStyles, panelStyles, entryStyles, frameStyles];

  readonly heading = { key: 'fusion.frame.heading', 'pt-BR': 'Dragon Fusion', en: 'Dragon Fusion' };

  readonly #locale = new Locale(this, strings);
  #stopAlarm?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    // A move has stopped the alarm.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopAlarm?.();
  }

  protected override render(): TemplateResult {
    const { game, me } = this;
    const { t } = this.#locale;
    const { navigation } = game;
    return html`<div class="bar top" part="top-bar">
        ${currencies(game, me, this.#locale)}
        ${navigation.name === 'home' ? nothing : html`<vira-mute></vira-mute>`}
        <button
          class="button round"
          part="button"
          aria-label=${t.settings}
          @click=${this.#openSettings}
        >
          ${settingsEmblem()}
        </button>
      </div>
      <div class="page">${navigation.page ?? this.#wait()}</div>
      <nav class="bar bottom" part="navigation" aria-label=${t.pages}>
        ${TABS.filter((tab) => tab.isShown?.(me, game) ?? true).map((tab) =>
          entry(tab, {
            game,
            me,
            isCurrent: tab.id === navigation.name,
            open: () => game.go(tab.id),
          }),
        )}
      </nav>`;
  }

  /** A chest fills with no word from the server, and its badge must show on every page. */
  protected override updated(): void {
    const { game, me } = this;
    const { clock } = game.game.client.transport;
    const waits = [...TABS, ...SHORTCUTS]
      .flatMap((feature) => feature.changesAt?.(me) ?? [])
      .map((instant) => (instant ?? 0) - game.now())
      .filter((ms) => ms > 0);
    this.#stopAlarm?.();
    if (waits.length === 0 || !this.isConnected) return;
    this.#stopAlarm = clock.at(clock.now() + Math.min(...waits), () => game.game.requestUpdate());
  }

  #wait(): TemplateResult {
    const { t } = this.#locale;
    const { navigation } = this.game;
    if (!navigation.hasFailed) return html`<p class="wait" role="status">${t.loading}</p>`;
    return html`<div class="plaque failure">
      <p class="sentence" role="alert">${t.pageFailed}<br />${t.code}: load_failed</p>
      <button
        class="button primary"
        part="button primary-button"
        @click=${() => navigation.retry()}
      >
        ${t.retry}
      </button>
    </div>`;
  }

  #openSettings(): void {
    this.game.track('home_feature_click', { feature: 'settings' });
    this.game.showSettings();
  }
}

define('fusion-frame', FusionFrame);
