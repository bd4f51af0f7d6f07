import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Result } from '../../../party/platform/rules/result.ts';
import { AdminPage, kitStyles } from '../kit/index.ts';
import { strings, type Strings } from './strings.ts';

/** A part of the partners page. */
export abstract class PartnerSection extends AdminPage<Strings> {
  static override styles = [
    kitStyles,
    css`
      :host > .heading {
        margin: 12px 0 0;
      }
      .lines {
        margin: 0;
        padding: 0;
        list-style: none;
      }
      .lines > li {
        padding-block: 6px;
        border-top: 1px solid var(--_line);
      }
      .lines > .row {
        flex-wrap: nowrap;
      }
      .lines a {
        overflow-wrap: anywhere;
      }
      .pair {
        --_column: 360px;
        align-items: start;
      }
      .entry {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: end;
        gap: 4px 8px;
      }
      .entry small {
        grid-column: 1 / -1;
        overflow-wrap: anywhere;
      }
    `,
  ];

  /** A secret that was just made, and what it is called. It lives only here. */
  @state() protected fresh?: { name: string; secret: string };

  protected readonly strings = strings;

  protected subheading(title: string, lead: string, actions?: unknown): TemplateResult {
    return html`<header class="heading">
      <div>
        <h2>${title}</h2>
        <p class="muted">${lead}</p>
      </div>
      ${actions ? html`<div class="row">${actions}</div>` : nothing}
    </header>`;
  }

  protected freshSecret(): unknown {
    if (!this.fresh) return nothing;
    return html`<div class="card stack">
      <h3>${this.fresh.name}</h3>
      <admin-copy secret .text=${this.fresh.secret}></admin-copy>
      <div class="row">
        <button class="button" @click=${() => (this.fresh = undefined)}>${this.t.kept}</button>
      </div>
    </div>`;
  }

  /** After a conflict the page must show the newer revision, or trying again could never work. */
  protected async save(
    method: 'PUT' | 'PATCH',
    what: string,
    body: object,
  ): Promise<Result<object>> {
    const result = await this.api.send<object>(method, this.path(what), body);
    if (!result.ok && result.error.code === 'revision_conflict') this.refresh();
    return result;
  }
}
