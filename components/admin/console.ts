import { ContextProvider } from '@lit/context';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { networkTransport, type KeyValue, type Transport } from '../client/transport.ts';
import { browserStore, deviceStore } from '../core/browser-store.ts';
import { define } from '../core/define.ts';
import { registerFonts } from '../core/fonts.ts';
import { languageOf, type Language } from '../core/locale.ts';
import { consoleStyles } from './console.styles.ts';
import { deskContext, type Desk } from './kit/desk.ts';
import { icon } from './kit/icons.ts';
import { followedLink, hashOf, routeOf, type Route } from './kit/route.ts';
import { kitStyles } from './kit/styles.ts';
import { themeStyles } from './kit/theme.styles.ts';
import './outlet.ts';
import type { PageClass } from './outlet.ts';
import { HOME, isPageName, PAGES, SECTIONS, type PageName, type Section } from './pages.ts';
import './partner-picker.ts';
import { Session } from './session.ts';
import { signInView } from './sign-in.ts';
import { Arriving, Missing, Unreachable } from './stand-ins.ts';
import { frameStrings, type FrameStrings } from './strings.ts';

const LANGUAGE = 'admin-language';
const PARTNER = 'admin-partner';

const BRAND = html`<p class="brand">
  <svg viewBox="0 0 32 32" aria-hidden="true">
    <circle cx="16" cy="16" r="14.5" />
    <path d="M10 11l6 12 6-12" />
  </svg>
  <span>Vira Arcade</span>
</p>`;

/** The whole console. It owns its page: the address after `#`, the title and the language. */
export class AdminConsole extends LitElement {
  static override styles = [kitStyles, themeStyles, consoleStyles];

  /** Its store holds the token, and so must end with the tab. */
  @property({ attribute: false }) transport: Transport = networkTransport(
    browserStore('sessionStorage'),
  );
  @property({ attribute: false }) preferences: KeyValue = deviceStore;

  @state() private isMenuOpen = false;

  readonly #session = new Session(this);
  readonly #desk = new ContextProvider(this, { context: deskContext });
  readonly #pages = new Map<PageName, PageClass>();
  readonly #moved = (): void => {
    this.isMenuOpen = false;
    this.requestUpdate();
    this.#focusContent();
    scrollTo(0, 0);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    registerFonts();
    addEventListener('hashchange', this.#moved);
    this.#session.resume();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.#moved);
  }

  get #language(): Language {
    return languageOf(this.preferences.get(LANGUAGE) ?? '') ?? 'pt-BR';
  }

  get #t(): FrameStrings {
    return frameStrings[this.#language];
  }

  /** A key sees only its own partner, whichever a link names. */
  get #route(): Route {
    const asked = routeOf(location.hash);
    const own = this.#session.signedIn?.who.partner;
    const partner = own ?? (asked.partner || (this.preferences.get(PARTNER) ?? 'demo'));
    return {
      partner,
      page: asked.page || HOME,
      params: partner === asked.partner ? asked.params : [],
    };
  }

  protected override render(): unknown {
    const { signedIn } = this.#session;
    if (signedIn)
      return this.#renderDesk({ ...signedIn, language: this.#language, route: this.#route });
    return html`<main class="root door">
      ${BRAND}
      <div class="card stack">${signInView(this.#session, this.#language)}</div>
      ${this.#renderLanguage()}
    </main>`;
  }

  protected override updated(): void {
    const route = this.#route;
    const { signedIn } = this.#session;
    const name =
      signedIn && isPageName(route.page) && `${this.#t.pages[route.page]} · ${route.partner}`;
    document.title = `${name || this.#t.console} · Vira Arcade`;
    document.documentElement.lang = this.#language;
    if (!signedIn) return;
    this.preferences.set(PARTNER, route.partner);
    if (location.hash !== hashOf(route)) history.replaceState(null, '', hashOf(route));
  }

  #renderDesk(desk: Desk): TemplateResult {
    const t = this.#t;
    const { isMenuOpen } = this;
    this.#desk.setValue(desk);
    return html`<div class="root desk ${isMenuOpen ? 'open' : ''}">
      <header>
        <button class="skip button" @click=${this.#focusContent}>${t.skip}</button>
        <div class="bar">
          ${BRAND}
          <admin-partner-picker></admin-partner-picker>
          <button
            class="menu"
            aria-label=${t.menu}
            aria-expanded=${isMenuOpen}
            @click=${() => (this.isMenuOpen = !isMenuOpen)}
          >
            ${icon(isMenuOpen ? 'close' : 'menu')}
          </button>
        </div>
        <nav aria-label=${t.menu} @click=${this.#follow}>
          ${(Object.keys(SECTIONS) as Section[]).map((it) => this.#renderSection(it, desk.route))}
        </nav>
        <div class="foot">
          ${this.#renderLanguage()}
          <button class="link" @click=${this.#signOut}>${icon('leave')}${t.signOut}</button>
        </div>
      </header>
      <main
        tabindex="-1"
        @desk-navigate=${({ detail }: CustomEvent<string>) => (location.hash = detail)}
      >
        <admin-outlet .desk=${desk} .page=${this.#pageOf(desk.route.page)}></admin-outlet>
      </main>
    </div>`;
  }

  #renderSection(section: Section, { partner, page: current }: Route): TemplateResult {
    const { sections, pages } = this.#t;
    return html`<div role="group" aria-labelledby=${section}>
      <p id=${section}>${sections[section]}</p>
      ${SECTIONS[section].map(
        (page) =>
          html`<a
            class="link"
            href=${hashOf({ partner, page, params: [] })}
            aria-current=${page === current ? 'page' : nothing}
            >${icon(page)}${pages[page]}</a
          >`,
      )}
    </div>`;
  }

  #renderLanguage(): TemplateResult {
    const other: Language = this.#language === 'en' ? 'pt-BR' : 'en';
    const choose = (): void => {
      this.preferences.set(LANGUAGE, other);
      this.requestUpdate();
    };
    return html`<button class="link" lang=${other} @click=${choose}>
      ${icon('globe')}${this.#t.otherLanguage}
    </button>`;
  }

  #pageOf(name: string): PageClass {
    if (!isPageName(name)) return Missing;
    if (!this.#pages.has(name)) {
      this.#pages.set(name, Arriving);
      void PAGES[name]()
        .catch(() => ({ default: Unreachable }))
        .then(({ default: page }) => {
          this.#pages.set(name, page);
          this.requestUpdate();
        });
    }
    return this.#pages.get(name) ?? Arriving;
  }

  #follow(event: MouseEvent): void {
    const hash = followedLink(event);
    if (!hash) return;
    this.isMenuOpen = false;
    location.hash = hash;
  }

  #focusContent(): void {
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector('main')?.focus({ preventScroll: true }),
    );
  }

  #signOut(): void {
    this.isMenuOpen = false;
    this.#session.signOut();
  }
}

define('vira-admin', AdminConsole);
