import { html } from 'lit';
import { readOrigin } from '../../../party/platform/rules/origin.ts';
import type { PartnerRow } from '../../../party/registry/protocol.ts';
import { define } from '../../core/define.ts';
import { AdminPage, field, hashOf, icon, PagedList, tabs, valueOf } from '../kit/index.ts';
import './api-keys.ts';
import './origins.ts';
import './signing-keys.ts';
import './snippet.ts';
import { strings, type Strings } from './strings.ts';
import './switches.ts';

type Tab = keyof Strings['tabs'];

const PARTNERS = '/api/admin/partners';

const addressOf = ({ id }: PartnerRow): string =>
  hashOf({ partner: id, page: 'partners', params: [] });

/** The chosen partner's set-up. The operator also finds and creates partners here. */
export default class PartnersPage extends AdminPage<Strings> {
  protected readonly strings = strings;

  readonly #all = new PagedList<PartnerRow>(this, () =>
    this.#tab === 'all' ? PARTNERS : undefined,
  );

  get #tabs(): Tab[] {
    return ['embed', 'switches', 'keys', ...(this.isOperator ? (['all'] as const) : [])];
  }

  get #tab(): Tab {
    return this.#tabs.find((tab) => tab === this.params[0]) ?? 'embed';
  }

  protected renderPage(): unknown {
    const { t } = this;
    const create = html`<button class="button primary" @click=${this.#create}>
      ${icon('plus')}${t.create}
    </button>`;
    return html`${this.heading(t.title, t.lead(this.partner), this.isOperator && create)}
    ${tabs(
      this.#tabs.map((tab) => ({
        label: t.tabs[tab],
        href: this.link('partners', tab),
        isCurrent: tab === this.#tab,
      })),
    )}
    ${this.#section()}`;
  }

  #section(): unknown {
    const { t, format } = this;
    switch (this.#tab) {
      case 'embed':
        return html`<admin-partner-origins></admin-partner-origins>
          <admin-partner-snippet></admin-partner-snippet>`;
      case 'switches':
        return html`<admin-partner-switches></admin-partner-switches>`;
      case 'keys':
        return html`<admin-partner-api-keys></admin-partner-api-keys>
          <admin-partner-signing-keys></admin-partner-signing-keys>`;
      case 'all':
        return this.#all.render({
          search: t.searchPartners,
          empty: t.noPartners,
          href: addressOf,
          columns: [
            { label: t.id, cell: ({ id }) => id },
            {
              label: t.createdAt,
              cell: ({ createdAt }) => (createdAt ? format.dateTime(createdAt) : t.builtIn),
            },
          ],
        });
    }
  }

  async #create(): Promise<void> {
    const { t } = this;
    const checkSite = (event: Event): void => {
      const typed = valueOf(event).trim();
      const flaw = typed && !readOrigin(typed) ? t.notAnOrigin : '';
      (event.target as HTMLInputElement).setCustomValidity(flaw);
    };
    const id = html`<input
      name="id"
      pattern="\\s*[A-Za-z0-9][A-Za-z0-9\\-]{0,31}\\s*"
      autocapitalize="none"
      autocomplete="off"
      required
    />`;
    const site = html`<input name="site" inputmode="url" autocomplete="off" @input=${checkSite} />`;
    const made = await this.ask<PartnerRow>({
      title: t.create,
      fields: () => [field(t.id, id, t.idHint), field(t.site, site, t.addressHint)],
      action: t.createAction,
      reason: 'optional',
      done: t.created,
      run: ({ reason, values }) =>
        this.api.post(PARTNERS, { id: values.id, origins: [values.site].filter(Boolean), reason }),
    });
    if (made) this.go(addressOf(made));
  }
}

define('admin-partners', PartnersPage);
