import { html, nothing, type TemplateResult } from 'lit';
import type { Reference, Sheet, Verdict } from '../../../party/partners/protocol.ts';
import type { Result } from '../../../party/platform/rules/result.ts';
import { define } from '../../core/define.ts';
import { AdminPage, kitStyles, Resource, tabs } from '../kit/index.ts';
import { changeList } from './changes.ts';
import { Draft } from './draft.ts';
import { Form } from './form.ts';
import './history.ts';
import { heightOf, schemaAt } from './schema.ts';
import { cardsOf, tabOf, TABS, type Section, type Tab } from './sections.ts';
import { settingsStyles } from './settings.styles.ts';
import { strings, type Strings } from './strings.ts';
import { Wording } from './wording.ts';

/** Prices and rules. Edits gather in one draft across the tabs, and are saved together. */
export default class SettingsPage extends AdminPage<Strings> {
  static override styles = [kitStyles, settingsStyles];

  protected readonly strings = strings;
  readonly #sheet = new Resource<Sheet>(this, () => this.path('settings'));
  readonly #reference = new Resource<Reference>(this, () => this.path('settings', 'schema'));
  #draft?: Draft;

  get #words(): Wording {
    return new Wording(this.language);
  }

  protected renderPage(): unknown {
    const { t } = this;
    const current = TABS.find((it) => it === this.params[0]) ?? 'prices';
    const items = TABS.map((tab) => ({
      label: t.tabs[tab],
      href: this.link('settings', tab),
      isCurrent: tab === current,
    }));
    return html`${this.heading(t.title, t.lead)} ${tabs(items)}
    ${this.#sheet.render((sheet) => {
      const draft = (this.#draft ??= new Draft(sheet, () => this.requestUpdate()));
      draft.follow(sheet);
      return html`${this.#flaws(draft)} ${this.#tab(current, draft)} ${this.#bar(draft)}`;
    })}`;
  }

  #tab(tab: Tab, draft: Draft): unknown {
    if (tab === 'history') {
      return html`<admin-settings-history .revision=${draft.revision}></admin-settings-history>`;
    }
    return this.#reference.render((reference) => {
      const form = new Form(draft, this.#words, reference.defaults);
      if (tab !== 'all') return this.#cards(tab, form, reference);
      return html`<section class="card stack">
        <p class="muted">${this.t.everything}</p>
        ${form.body({ schema: reference.schema, path: [], label: '' })}
      </section>`;
    });
  }

  #cards(section: Section, form: Form, reference: Reference): TemplateResult[] {
    return cardsOf(section).map(([card, roots]) => {
      const [title, hint] = this.t.cards[card];
      const spots = roots
        .map((root) => root.split('.'))
        .map((path) => ({
          path,
          schema: schemaAt(reference.schema, path),
          label: this.#words.label(path),
        }));
      const [only] = spots.length === 1 ? spots.filter(({ schema }) => heightOf(schema) > 0) : [];
      return html`<section class="card topic">
        <header>
          <h2>${title}</h2>
          <p class="muted">${hint}</p>
        </header>
        <div class="stack">
          ${only ? form.body(only) : html`<div class="fields">${spots.map((it) => form.part(it))}</div>`}
        </div>
      </section>`;
    });
  }

  #flaws({ flaws }: Draft): unknown {
    if (flaws.length === 0) return nothing;
    const words = this.#words;
    return html`<div class="notice bad flaws" tabindex="-1">
      ${this.t.notSaved}
      <ul>
        ${flaws.map(
          (flaw) =>
            html`<li>
              <a href=${this.link('settings', tabOf(flaw.path))}
                >${words.trail(flaw.path) || this.t.title}</a
              >: ${words.flaw(flaw)}
            </li>`,
        )}
      </ul>
    </div>`;
  }

  #bar(draft: Draft): unknown {
    const { t } = this;
    const { length } = draft.changes;
    if (length === 0) return nothing;
    return html`<div class="bar">
      <b role="status">${t.changes(length)}</b>
      <button class="button" @click=${() => draft.reset()}>${t.discard}</button>
      <button class="button primary" ?disabled=${this.isBusy} @click=${() => this.#review(draft)}>
        ${t.review}
      </button>
    </div>`;
  }

  async #review(draft: Draft): Promise<void> {
    this.isBusy = true;
    const verdict = await this.api.post<Verdict>(this.path('settings', 'check'), {
      config: draft.value,
    });
    this.isBusy = false;
    if (!verdict.ok) return this.toast(this.explain(verdict.error), true);
    draft.blame(verdict.value.problems);
    if (draft.flaws.length > 0) {
      await this.updateComplete;
      return this.renderRoot.querySelector<HTMLElement>('.flaws')?.focus();
    }
    await this.ask({
      title: this.t.reviewTitle,
      text: this.t.reviewText,
      fields: () => changeList(draft.changes, this.#words),
      action: this.kit.save,
      done: this.kit.saved,
      run: ({ reason }) => this.#save(draft, reason),
    });
  }

  /** After a conflict the review shows these edits over the other person's, to be confirmed again. */
  async #save(draft: Draft, reason?: string): Promise<Result<Sheet>> {
    const path = this.path('settings');
    const body = { revision: draft.revision, config: draft.value, reason };
    const saved = await this.api.send<Sheet>('PUT', path, body);
    if (saved.ok) draft.reset(saved.value);
    else if (saved.error.code === 'revision_conflict') {
      const theirs = await this.api.get<Sheet>(path);
      if (!theirs.ok) return theirs;
      draft.follow(theirs.value);
    }
    return saved;
  }
}

define('admin-settings', SettingsPage);
