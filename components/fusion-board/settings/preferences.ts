import { ContextProvider, createContext } from '@lit/context';
import type { ReactiveController } from 'lit';
import { DEFAULT_CHOICES, type Choices } from '../../../party/fusion/rules/preferences/choices.ts';
import type { AccountController } from '../../account/account-controller.ts';
import type { Language } from '../../core/locale.ts';
import { RequestController } from '../../core/request-controller.ts';
import { volumeContext } from '../../core/sound.ts';
import { track } from '../analytics.ts';

/** What the board and the art need to know of the player's settings. */
export interface Feel {
  quality: Choices['quality'];
  vibrate(ms: number): void;
}

export const preferencesContext = createContext<Feel>('fusion-preferences');

/** What the device keeps, so that the boot screen is already in the player's language. */
interface Kept {
  choices: Choices;
  /** The changes that the server has yet to hear of. */
  unsent: Partial<Choices>;
}

/** The player's settings. A change takes effect at once, and reaches the server when it can. */
export class Preferences implements ReactiveController {
  readonly #account: AccountController;
  readonly #request: RequestController;
  readonly #feel: ContextProvider<typeof preferencesContext>;
  readonly #volume: ContextProvider<typeof volumeContext>;
  #kept?: Kept & { key: string };

  constructor(account: AccountController) {
    const { game } = account;
    this.#account = account;
    this.#request = new RequestController(game, { quiet: true });
    this.#feel = new ContextProvider(game, { context: preferencesContext });
    this.#volume = new ContextProvider(game, { context: volumeContext });
    game.addController(this);
  }

  get choices(): Choices {
    const { choices, unsent } = this.#onDevice;
    return { ...(this.#account.me?.preferences ?? choices), ...unsent };
  }

  get language(): Language | undefined {
    return this.choices.language ?? undefined;
  }

  get quality(): Choices['quality'] {
    return this.choices.quality;
  }

  /** Safari has no vibration. */
  vibrate(ms: number): void {
    if (this.choices.vibration && 'vibrate' in navigator) navigator.vibrate(ms);
  }

  set<Name extends keyof Choices>(setting: Name, value: Choices[Name]): void {
    this.#keep({ ...this.#onDevice.unsent, [setting]: value });
    track(this.#account.game, 'settings_change', { setting, value });
    this.#account.game.requestUpdate();
  }

  hostUpdate(): void {
    const { choices, quality } = this;
    const { unsent } = this.#onDevice;
    if (JSON.stringify(choices) !== JSON.stringify(this.#onDevice.choices)) this.#keep(unsent);
    this.#volume.setValue(choices.sound / 100);
    if ((this.#feel.value as Feel | undefined)?.quality !== quality) {
      this.#feel.setValue({ quality, vibrate: (ms) => this.vibrate(ms) });
    }
    const maySend = this.#account.me?.standing.hasConsent && this.#request.status === 'idle';
    if (maySend && Object.keys(unsent).length > 0) this.#send(unsent);
  }

  get #onDevice(): Kept & { key: string } {
    const { partner, transport } = this.#account.game.client;
    const key = `fusion-settings:${partner}`;
    if (this.#kept?.key !== key) {
      const stored = JSON.parse(transport.store.get(key) ?? '{}') as Partial<Kept>;
      this.#kept = { key, choices: DEFAULT_CHOICES, unsent: {}, ...stored };
    }
    return this.#kept;
  }

  #keep(unsent: Partial<Choices>): void {
    const { key } = this.#onDevice;
    const choices = { ...this.choices, ...unsent };
    this.#kept = { key, choices, unsent };
    this.#account.game.client.transport.store.set(key, JSON.stringify({ choices, unsent }));
  }

  #send(choices: Partial<Choices>): void {
    this.#request.run(
      () => this.#account.command({ type: 'preferences.set', choices }),
      // A change made meanwhile is a new object, and goes next.
      () => (this.#onDevice.unsent === choices ? this.#keep({}) : undefined),
    );
  }
}
