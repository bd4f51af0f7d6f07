import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import type { KeyView } from '../../../party/partners/protocol.ts';
import { define } from '../../core/define.ts';
import { badge, field, icon, options, PagedList, valueOf, type Column } from '../kit/index.ts';
import { PartnerSection } from './section.ts';

/** The keys that a partner's login signs with. */
export class SigningKeys extends PartnerSection {
  @state() private source = 'made';

  readonly #keys = new PagedList<KeyView>(this, () => this.path('signing-keys'));

  protected renderPage(): unknown {
    const { t } = this;
    const rotate = html`<button class="button" @click=${() => this.#add(true)}>
      ${t.rotate}
    </button>`;
    const actions = html`${this.#keys.rows?.length ? rotate : nothing}
      <button class="button" @click=${() => this.#add(false)}>${icon('plus')}${t.addKey}</button>`;
    return html`${this.subheading(t.signingKeys, t.signingLead, actions)} ${this.freshSecret()}
    ${this.#keys.render({ columns: this.#columns, empty: t.noSigningKeys })}`;
  }

  get #columns(): Column<KeyView>[] {
    const { t, format } = this;
    const status = ({ retiresAt }: KeyView): unknown =>
      retiresAt ? badge(t.until(format.dateTime(retiresAt)), 'warn') : badge(t.active, 'good');
    const retire = ({ kid }: KeyView): unknown =>
      html`<button
        class="button quiet danger"
        aria-label=${t.retireNamed(kid)}
        @click=${() => this.#retire(kid)}
      >
        ${t.retire}
      </button>`;
    return [
      { label: t.kid, cell: ({ kid }) => html`<code>${kid}</code>` },
      { label: t.algorithm, cell: ({ alg }) => alg },
      { label: t.issuer, cell: ({ issuer }) => issuer ?? t.anyIssuer },
      { label: t.status, cell: status },
      { label: '', cell: retire },
    ];
  }

  #fields(isRotation: boolean): unknown {
    const { t, source } = this;
    const sources = html`<select @change=${(event: Event) => (this.source = valueOf(event))}>
      ${options(t.sources, source)}
    </select>`;
    const secret = html`<input name="secret" minlength="32" autocomplete="off" required />`;
    const publicKey = html`<textarea name="publicKey" rows="4" required></textarea>`;
    const lastIssuer = this.#keys.rows?.at(-1)?.issuer ?? '';
    const issuer = html`<input name="issuer" maxlength="256" .value=${lastIssuer} />`;
    const overlap = html`<select name="overlapHours">
      ${options(t.overlaps, '24')}
    </select>`;
    return html`${field(t.source, sources)}
    ${source === 'secret' ? field(t.secret, secret, t.secretHint) : nothing}
    ${source === 'publicKey' ? field(t.publicKey, publicKey, t.publicKeyHint) : nothing}
    ${field(t.kid, html`<input name="kid" maxlength="128" autocomplete="off" />`, t.kidHint)}
    ${field(t.issuer, issuer, t.issuerHint)} ${isRotation ? field(t.overlap, overlap) : nothing}`;
  }

  async #add(isRotation: boolean): Promise<void> {
    const { t } = this;
    const action = isRotation ? t.rotate : t.addKey;
    const added = await this.ask<KeyView & { secret?: string }>({
      title: action,
      text: isRotation && t.rotateText,
      fields: () => this.#fields(isRotation),
      action,
      reason: 'optional',
      done: t.keyAdded,
      run: ({ values }) => {
        const given = Object.fromEntries(Object.entries(values).filter(([, text]) => text));
        const overlapHours = isRotation ? Number(values.overlapHours) : undefined;
        return this.api.post(this.path('signing-keys'), { ...given, overlapHours });
      },
    });
    if (added?.secret) this.fresh = { name: `${t.secret} · ${added.kid}`, secret: added.secret };
  }

  #retire(kid: string): void {
    const { t } = this;
    void this.ask({
      title: t.retireNamed(kid),
      text: t.retireText,
      action: t.retire,
      isDangerous: true,
      done: t.keyRetired,
      run: ({ reason }) => this.api.post(this.path('signing-keys', kid, 'retire'), { reason }),
    });
  }
}

define('admin-partner-signing-keys', SigningKeys);
