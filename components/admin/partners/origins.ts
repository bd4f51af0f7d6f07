import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ANY_ORIGIN, readOrigin } from '../../../party/platform/rules/origin.ts';
import type { Result } from '../../../party/platform/rules/result.ts';
import { define } from '../../core/define.ts';
import { badge, field, Resource, valueOf } from '../kit/index.ts';
import { PartnerSection } from './section.ts';

/** The sites on which a partner's games open. It says how it understands an address as it is typed. */
export class Origins extends PartnerSection {
  @state() private typed = '';
  @state() private flaw?: 'notAnOrigin' | 'alreadyAllowed';

  readonly #allowed = new Resource<{ revision: number; origins: string[] }>(this, () =>
    this.path('origins'),
  );

  protected renderPage(): unknown {
    const { t } = this;
    return html`<section class="card stack">
      ${this.subheading(t.origins, t.originsLead)}
      ${this.#allowed.render(({ origins }) => [this.#form(origins), this.#list(origins)])}
    </section>`;
  }

  #form(origins: string[]): unknown {
    const { t, flaw } = this;
    const origin = readOrigin(this.typed);
    const type = (event: Event): void => {
      this.typed = valueOf(event);
      this.flaw = undefined;
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      if (!origin) this.flaw = 'notAnOrigin';
      else if (origins.includes(origin)) this.flaw = 'alreadyAllowed';
      else void this.#add(origin);
    };
    const hint = origin ? t.understood(this.#nameOf(origin)) : t.addressHint;
    return html`<form class="entry" @submit=${submit}>
      ${field(
        t.address,
        html`<input
          name="origin"
          inputmode="url"
          autocapitalize="none"
          autocomplete="off"
          aria-describedby="reading"
          .value=${live(this.typed)}
          @input=${type}
        />`,
      )}
      <button class="button" ?disabled=${this.isBusy}>${t.add}</button>
      <small id="reading" class=${flaw ? 'error' : 'muted'}>
        ${flaw ? html`<span role="alert">${t[flaw]}</span>` : hint}
      </small>
    </form>`;
  }

  #list(origins: string[]): unknown {
    const { t } = this;
    if (!origins.length) return html`<p class="notice warn">${t.noOrigins}</p>`;
    return html`<ul class="lines">
      ${origins.map(
        (origin) =>
          html`<li class="row between">
            <span>
              <code>${this.#nameOf(origin)}</code>
              ${origin === ANY_ORIGIN ? badge(t.onlyForTests, 'warn') : nothing}
            </span>
            <button
              class="button quiet danger"
              aria-label=${t.removeNamed(this.#nameOf(origin))}
              @click=${() => this.#remove(origin)}
            >
              ${t.remove}
            </button>
          </li>`,
      )}
    </ul>`;
  }

  #nameOf(origin: string): string {
    return origin === ANY_ORIGIN ? this.t.anyOrigin : origin;
  }

  #change(edit: (origins: string[]) => string[], reason?: string): Promise<Result<object>> {
    const { revision, origins = [] } = this.#allowed.value ?? {};
    return this.save('PUT', 'origins', { revision, origins: edit(origins), reason });
  }

  async #add(origin: string): Promise<void> {
    const add = (): Promise<Result<object>> => this.#change((origins) => [...origins, origin]);
    if (await this.act(add, this.t.originAdded)) this.typed = '';
  }

  #remove(origin: string): void {
    const { t } = this;
    void this.ask({
      title: t.removeNamed(this.#nameOf(origin)),
      text: t.removeText,
      action: t.remove,
      isDangerous: true,
      done: t.originRemoved,
      run: ({ reason }) => this.#change((origins) => origins.filter((it) => it !== origin), reason),
    });
  }
}

define('admin-partner-origins', Origins);
