import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import type { ImportReport } from '../../../party/catalogue/protocol.ts';
import {
  IMPORT_KINDS,
  MAX_FILE_BYTES,
  type ImportKind,
} from '../../../party/catalogue/rules/import.ts';
import { refuse, type Result } from '../../../party/platform/rules/result.ts';
import { define } from '../../core/define.ts';
import { AdminPage, facts, kitStyles, tabs } from '../kit/index.ts';
import { loadingState } from '../kit/states.ts';
import { exportButton } from './export-button.ts';
import { importStrings, type ImportStrings } from './import-strings.ts';
import { importTables } from './import-tables.ts';

const COUNTS = ['added', 'changed', 'unchanged', 'flawed'] as const;

interface Chosen {
  name: string;
  /** Its bytes, untouched: the server works out their encoding. */
  file?: string;
  preview?: Result<ImportReport>;
}

async function base64Of(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Takes a CSV file, shows what importing it would do, and then does it. */
export class Importer extends AdminPage<ImportStrings> {
  static override styles = [
    kitStyles,
    css`
      .drop {
        position: relative;
        display: grid;
        justify-items: center;
        gap: 8px;
        padding: 24px 16px;
        border: 2px dashed var(--_line);
        border-radius: 12px;
        text-align: center;
      }
      .drop:is(:hover, :focus-within) {
        border-color: var(--_accent);
      }
      .drop input {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        opacity: 0;
        cursor: pointer;
      }
      .help {
        flex: 1 1 280px;
      }
      .facts {
        grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
      }
      .facts dd {
        font-size: 22px;
      }
    `,
  ];

  @state() private chosen?: Chosen;

  protected readonly strings = importStrings;

  get #kind(): ImportKind {
    return this.params[1] === 'codes' ? 'codes' : 'items';
  }

  protected renderPage(): unknown {
    const { t, chosen } = this;
    const item = this.params[2];
    const kinds = IMPORT_KINDS.map((kind) => ({
      label: t.kinds[kind],
      href: this.link('catalogue', 'import', kind),
      isCurrent: kind === this.#kind,
    }));
    return html`${this.heading(t.title, t.lead)} ${tabs(kinds)}
      <section class="card stack">
        <div class="row between">
          <p class="help">${item ? t.helpFor(item) : t.help[this.#kind]}</p>
          ${exportButton(this, t.template, this.#path('template.csv'))}
        </div>
        <label class="drop">
          <span class="button ${chosen ? '' : 'primary'}">${t.choose}</span>
          <small class="muted">${t.limits}</small>
          <input type="file" accept=".csv,.tsv,.txt" @change=${this.#choose} />
        </label>
      </section>
      ${chosen ? this.#preview(chosen) : nothing}`;
  }

  #preview({ name, preview, file }: Chosen): unknown {
    const { t, format } = this;
    if (!preview) return loadingState(this.kit.loading);
    if (!preview.ok) {
      return html`<p class="notice bad" role="alert">${name}: ${this.explain(preview.error)}</p>`;
    }
    const report = preview.value;
    const total = report.added + report.changed;
    const button = html`<button
      class="button primary"
      ?disabled=${this.isBusy}
      @click=${() => this.#import(file, report)}
    >
      ${t.run(format.number(total))}
    </button>`;
    return html`<section class="card stack" role="status">
        <div class="row between">
          <h2>${name}</h2>
          ${total ? button : nothing}
        </div>
        ${facts(COUNTS.map((count) => [t.counts[count], format.number(report[count])]))}
        ${total ? nothing : html`<p class="notice">${t.nothingNew}</p>`}
        ${report.flawed ? html`<p class="notice warn">${t.skipping}</p>` : nothing}
        ${report.ignored.length ? html`<p class="notice info">${t.ignored(report.ignored.join(', '))}</p>` : nothing}
      </section>
      ${importTables(this, this.#kind, report)}`;
  }

  #path(...rest: string[]): string {
    return this.path('catalogue', 'imports', this.#kind, ...rest);
  }

  async #choose(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const picked = input.files?.[0];
    if (!picked) return;
    // Or choosing the same file after mending it would do nothing.
    input.value = '';
    const chosen = (this.chosen = { name: picked.name });
    const isTooLarge = picked.size > MAX_FILE_BYTES;
    const file = isTooLarge ? undefined : await base64Of(picked).catch(() => undefined);
    const preview =
      file === undefined
        ? refuse(isTooLarge ? 'too_large' : 'unreadable', 'The file was not read.')
        : await this.api.post<ImportReport>(this.#path('preview'), { file, item: this.params[2] });
    if (this.chosen === chosen) this.chosen = { ...chosen, file, preview };
  }

  async #import(file: string | undefined, { flawed }: ImportReport): Promise<void> {
    const body = { file, item: this.params[2], skipFlawed: flawed > 0 };
    const report = await this.act(() => this.api.post(this.#path(), body), this.t.done);
    if (report) this.go(this.link('catalogue'));
  }
}

define('admin-importer', Importer);
