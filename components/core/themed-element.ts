import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { textOf } from './attribute.ts';
import { GameElement } from './game-element.ts';
import { DEFAULT_CURRENCY, type Wording } from './locale.ts';
import { CustomWording } from './wording/custom-wording.ts';
import { readOverrides, type Overrides, type StringOverrides } from './wording/overrides.ts';

const CURRENCY_LENGTH = 16;

/** A game that a partner may dress: its logo, its name for the currency, its own words. */
export abstract class ThemedElement extends GameElement {
  /** The address of the partner's logo, which the first screens show. */
  @property() logo?: string | null;
  /** What a screen reader says for `logo`. */
  @property({ attribute: 'logo-alt' }) logoAlt?: string | null;
  /** Replaces "$VIRA" wherever a player reads it. At most 16 characters. */
  @property() currency?: string | null;
  /** Replaces any string, by key. An object, or its JSON. */
  @property() strings?: StringOverrides | string | null;

  @state() private brokenLogo?: string;

  /** The logo's slot is only drawn when it is filled, so it cannot tell of a late child itself. */
  readonly #children = new MutationObserver(() => this.requestUpdate());
  #currency = DEFAULT_CURRENCY;
  #overrides?: Overrides;
  #wording?: Wording;

  /** @internal */
  override get wording(): Wording {
    const { language } = this;
    if (!this.#overrides && this.#currency === DEFAULT_CURRENCY) return super.wording;
    if (this.#wording?.language !== language) {
      this.#wording = new CustomWording(language, this.#currency, this.#overrides?.[language]);
    }
    return this.#wording;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#children.observe(this, { childList: true });
    // Its children may have changed while it was off the page.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#children.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('currency')) this.#readCurrency();
    if (changed.has('strings')) this.#readStrings();
    super.willUpdate(changed);
  }

  protected override render(): TemplateResult {
    return html`<div class="base" part="base">${super.render()}<slot name="footer"></slot></div>`;
  }

  /** The partner's logo, if there is one, for the `logo` slot of a first screen. */
  protected renderLogo(): TemplateResult | typeof nothing {
    const address = textOf(this.logo);
    const isSlotted = [...this.children].some((child) => child.slot === 'logo');
    if (!isSlotted && (!address || address === this.brokenLogo)) return nothing;
    const refuse = (): void => {
      this.brokenLogo = address;
      this.emit('vira-error', { code: 'bad_logo', message: `logo="${address}" did not load.` });
    };
    return html`<div class="logo" part="logo" slot="logo">
      ${isSlotted ? html`<slot name="logo"></slot>` : html`<img src=${address} alt=${textOf(this.logoAlt)} @error=${refuse} />`}
    </div>`;
  }

  #readCurrency(): void {
    const name = textOf(this.currency) || DEFAULT_CURRENCY;
    if (name.length > CURRENCY_LENGTH) {
      const message = `currency has at most ${CURRENCY_LENGTH} characters.`;
      return this.emit('vira-error', { code: 'bad_currency', message });
    }
    this.#currency = name;
    this.#wording = undefined;
  }

  #readStrings(): void {
    const given = typeof this.strings === 'string' ? textOf(this.strings) : this.strings;
    const read = given ? readOverrides(given) : undefined;
    if (read?.ok === false) return this.emit('vira-error', read.error);
    this.#overrides = read?.value;
    this.#wording = undefined;
    if (read) void this.#reportUnknown(read.value).catch(() => undefined);
  }

  /** Most dictionaries come with their screens, so the keys are checked against a list. */
  async #reportUnknown(overrides: Overrides): Promise<void> {
    const { unknownKeys } = await import('./wording/keys.ts');
    const unknown = unknownKeys(overrides);
    if (unknown.length === 0 || overrides !== this.#overrides) return;
    const message = `strings: no such key: ${unknown.join(', ')}.`;
    this.emit('vira-error', { code: 'unknown_string', message });
  }
}
