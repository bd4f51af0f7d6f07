import { html, nothing } from 'lit';
import type { ApiKey } from '../../../party/registry/protocol.ts';
import { define } from '../../core/define.ts';
import { badge, field, icon, PagedList, type Column } from '../kit/index.ts';
import { PartnerSection } from './section.ts';

/** A partner's API keys. Anyone with one sees the list, and the operator changes it. */
export class ApiKeys extends PartnerSection {
  readonly #keys = new PagedList<ApiKey>(this, () => this.path('api-keys'));

  protected renderPage(): unknown {
    const { t, isOperator } = this;
    const lead = isOperator ? t.apiKeysLead : `${t.apiKeysLead} ${t.onlyOperator}`;
    const create = html`<button class="button" @click=${this.#create}>
      ${icon('plus')}${t.newApiKey}
    </button>`;
    return html`${this.subheading(t.apiKeys, lead, isOperator && create)} ${this.freshSecret()}
    ${this.#keys.render({ columns: this.#columns, empty: t.noApiKeys })}`;
  }

  get #columns(): Column<ApiKey>[] {
    const { t, format } = this;
    const revoke = (key: ApiKey): unknown =>
      html`<button
        class="button quiet danger"
        aria-label=${t.revokeNamed(key.name)}
        @click=${() => this.#revoke(key)}
      >
        ${t.revoke}
      </button>`;
    return [
      { label: t.name, cell: ({ name }) => name },
      { label: t.key, cell: ({ id }) => html`<code>vira_${id}_…</code>` },
      { label: t.createdAt, cell: ({ createdAt }) => format.dateTime(createdAt) },
      {
        label: t.status,
        cell: ({ revokedAt }) => (revokedAt ? badge(t.revoked) : badge(t.active, 'good')),
      },
      { label: '', cell: (key) => (this.isOperator && !key.revokedAt ? revoke(key) : nothing) },
    ];
  }

  async #create(): Promise<void> {
    const { t } = this;
    const input = html`<input name="name" maxlength="60" autocomplete="off" required />`;
    const made = await this.ask<ApiKey & { key: string }>({
      title: t.newApiKey,
      fields: () => field(t.name, input, t.nameHint),
      action: t.createKey,
      reason: 'optional',
      run: ({ reason, values: { name } }) => this.api.post(this.path('api-keys'), { name, reason }),
    });
    if (made) this.fresh = { name: made.name, secret: made.key };
  }

  #revoke({ id, name }: ApiKey): void {
    const { t } = this;
    void this.ask({
      title: t.revokeNamed(name),
      text: t.revokeText,
      action: t.revoke,
      isDangerous: true,
      done: t.keyRevoked,
      run: ({ reason }) => this.api.post(this.path('api-keys', id, 'revoke'), { reason }),
    });
  }
}

define('admin-partner-api-keys', ApiKeys);
