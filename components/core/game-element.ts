import { ContextProvider } from '@lit/context';
import {
  html,
  LitElement,
  type PropertyValues,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { property } from 'lit/decorators.js';
import { ArcadeClient, networkTransport, type Transport } from '../client/index.ts';
import { OFFLINE } from '../client/problems.ts';
import { Approach } from './approach.ts';
import { textOf } from './attribute.ts';
import { deviceStore } from './browser-store.ts';
import type { ArcadeEvents } from './events.ts';
import { FocusKeeper } from './focus-keeper.ts';
import { watchInput } from './focus.ts';
import { registerFonts, scriptOrigin } from './fonts.ts';
import {
  DEFAULT_LANGUAGE,
  languageOf,
  plainWording,
  wordingContext,
  type Language,
  type Wording,
} from './locale.ts';
import { SignInController, subjectOf } from './sign-in-controller.ts';
import { Visibility } from './visibility.ts';

const network = networkTransport(deviceStore);

/**
 * The base of the public tags. Frameworks pass `null`, `undefined` and late values, so every
 * attribute may be missing or change at any time.
 */
export abstract class GameElement extends LitElement {
  /** The server's address. By default, where the script came from. */
  @property() host?: string | null;
  /** The partner's id. By default, `demo`. */
  @property() partner?: string | null;
  /** `pt-BR` (the default) or `en`. */
  @property() override lang = '';
  /** A JWT from the partner's own login. Without one, the player is a guest. */
  @property() token?: string | null;
  /** Replaces the network, for tests and stories. */
  @property({ attribute: false }) transport?: Transport;

  /** A game with no players ignores `token`. */
  protected readonly takesToken: boolean = true;

  readonly #approach = new Approach(this);
  readonly #signIn = new SignInController(this);
  readonly #wordingProvider = new ContextProvider(this, { context: wordingContext });
  #client?: { of: string; instance: ArcadeClient };
  #announced?: ArcadeClient;
  #lastError?: unknown;

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
    new Visibility(this);
    watchInput(this);
  }

  get language(): Language {
    return languageOf(textOf(this.lang)) ?? DEFAULT_LANGUAGE;
  }

  /** @internal */
  get wording(): Wording {
    return plainWording(this.language);
  }

  /** @internal Far from the viewport, where it opens no connection. */
  get isFar(): boolean {
    return this.#approach.isFar;
  }

  /** Making it sends nothing. Another host, partner, transport or subject makes a new one. */
  get client(): ArcadeClient {
    const host = textOf(this.host) || scriptOrigin();
    const partner = textOf(this.partner).toLowerCase() || 'demo';
    const transport = this.transport ?? network;
    const token = this.#token;
    const of = `${partner} ${host} ${subjectOf(token)}`;
    if (this.#client?.of !== of || this.#client.instance.transport !== transport) {
      const playerChanged = (): void => {
        if (instance === this.client) this.startAfresh();
      };
      const instance = new ArcadeClient({ host, partner, transport, token, playerChanged });
      this.#client = { of, instance };
    }
    return this.#client.instance;
  }

  get #token(): string | undefined {
    const token = this.takesToken ? textOf(this.token) : '';
    return token || undefined;
  }

  emit<Name extends keyof ArcadeEvents>(name: Name, detail: ArcadeEvents[Name]): void {
    if (name === 'vira-error') {
      // All the requests that waited for one sign-in fail with its one refusal.
      if (detail === this.#lastError && detail !== OFFLINE) return;
      this.#lastError = detail;
    }
    const told = detail === OFFLINE ? this.client.outage : detail;
    this.dispatchEvent(new CustomEvent(name, { detail: told, bubbles: true, composed: true }));
  }

  /** Drops what the game is showing and calls `begin` again, as when its player has changed. */
  startAfresh(): void {
    this.#announced = undefined;
    this.requestUpdate();
  }

  /** Called before the first render, and again with each new `client`: start afresh here. */
  protected abstract begin(): void;

  protected abstract renderGame(): TemplateResult;

  override connectedCallback(): void {
    super.connectedCallback();
    registerFonts();
  }

  /** The loader may have made the root already, to hold this tag's place. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    this.shadowRoot?.replaceChildren();
    return super.createRenderRoot();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#wordingProvider.setValue(this.wording);
    if (changed.has('lang') && !languageOf(textOf(this.lang))) {
      const message = `lang="${this.lang}" is not supported. Use pt-BR or en.`;
      this.emit('vira-error', { code: 'unsupported_lang', message });
    }
    if (this.takesToken) this.#signIn.use(this.client, this.#token);
    if (this.#announced !== this.client) {
      this.#announced = this.client;
      // Bundled by a partner, the element has only `host` to fetch its fonts from.
      registerFonts(this.transport ? '' : (this.client.urlOf('') ?? ''));
      this.client.forgetPlayer();
      this.begin();
    }
  }

  protected override firstUpdated(): void {
    this.emit('vira-ready', null);
  }

  protected override render(): TemplateResult {
    return html`<div class="root" lang=${this.language}>${this.renderGame()}</div>`;
  }
}

/** What a connection needs of its element: a game, or an inner element that borrows its client. */
export type Connected = ReactiveControllerHost &
  Pick<GameElement, 'client' | 'emit'> & { readonly isFar?: boolean };
