import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Revision, RevisionDetail, Sheet } from '../../../party/partners/protocol.ts';
import { define } from '../../core/define.ts';
import { AdminPage, badge, facts, icon, kitStyles, PagedList, Resource } from '../kit/index.ts';
import { changeList } from './changes.ts';
import { settingsStyles } from './settings.styles.ts';
import { strings, type Strings } from './strings.ts';
import { Wording } from './wording.ts';

/** Every revision, what it changed, and the way back to it. */
export class SettingsHistory extends AdminPage<Strings> {
  static override styles = [kitStyles, settingsStyles];

  /** The one in force. */
  @property({ type: Number }) revision = 0;

  protected readonly strings = strings;
  readonly #list = new PagedList<Revision>(this, () =>
    this.params[1] ? undefined : this.path('settings', 'history'),
  );
  readonly #one = new Resource<RevisionDetail>(
    this,
    () => this.params[1] && this.path('settings', 'history', this.params[1]),
  );

  protected renderPage(): unknown {
    const { t, format } = this;
    const words = new Wording(this.language);
    if (this.params[1]) {
      return html`<a class="back" href=${this.link('settings', 'history')}
          >${icon('back')}${t.tabs.history}</a
        >
        ${this.#one.render((it) => this.#detail(it, words))}`;
    }
    const what = ({ sections, restores }: Revision): string =>
      restores ? t.restores(restores) : sections.map((it) => words.name(it)).join(', ');
    return this.#list.render({
      empty: t.noChanges,
      href: ({ revision }) => this.link('settings', 'history', String(revision)),
      columns: [
        { label: t.revision, cell: (it) => this.#title(it) },
        { label: t.when, cell: ({ at }) => format.dateTime(at) },
        { label: t.who, cell: (it) => this.#author(it) },
        { label: t.what, cell: what },
        { label: this.kit.reason, cell: ({ reason = '—' }) => reason },
      ],
    });
  }

  #title({ revision }: Revision): TemplateResult {
    const { t } = this;
    return html`${t.revision} ${revision}
    ${revision === this.revision ? badge(t.inForce, 'good') : nothing}`;
  }

  #author({ actor }: Revision): string {
    return actor === 'system' ? this.t.system : this.actorName(actor);
  }

  #detail(detail: RevisionDetail, words: Wording): TemplateResult {
    const { t } = this;
    return html`<section class="card stack">
      <div class="row between">
        <h2>${this.#title(detail)}</h2>
        <button
          class="button"
          ?hidden=${detail.rollback.length === 0}
          @click=${() => this.#rollBack(detail, words)}
        >
          ${t.rollBack}
        </button>
      </div>
      ${facts([
        [t.when, this.format.dateTime(detail.at)],
        [t.who, this.#author(detail)],
        [this.kit.reason, detail.reason ?? '—'],
      ])}
      <h3>${t.what}</h3>
      ${changeList(detail.changes, words)}
    </section>`;
  }

  #rollBack(first: RevisionDetail, words: Wording): void {
    const { t } = this;
    const shown = (): RevisionDetail => this.#one.value ?? first;
    void this.ask({
      title: t.rollBackTo(first.revision),
      text: t.rollBackText,
      fields: () => changeList(shown().rollback, words),
      action: t.restore,
      done: t.restored,
      run: async ({ reason }) => {
        const body = { to: first.revision, revision: shown().present, reason };
        const saved = await this.api.post<Sheet>(this.path('settings', 'rollback'), body);
        if (!saved.ok && saved.error.code === 'revision_conflict') this.refresh();
        return saved;
      },
    });
  }
}

define('admin-settings-history', SettingsHistory);
