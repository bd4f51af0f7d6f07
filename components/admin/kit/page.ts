import { consume } from '@lit/context';
import { html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Problem, Result } from '../../../party/platform/rules/result.ts';
import type { Dictionary, Language } from '../../core/locale.ts';
import type { AdminApi } from './api.ts';
import { deskContext, type Desk, type DeskEvents, type Staff } from './desk.ts';
import { Format } from './format.ts';
import { Prompt, type Question } from './prompt.ts';
import { hashOf } from './route.ts';
import { explain, kitStrings, type KitStrings } from './strings.ts';
import { kitStyles } from './styles.ts';

/**
 * A page of the console, or a part of one: either finds the desk around it by itself. A page is
 * made anew for each partner, and stays while only its parameters change.
 */
export abstract class AdminPage<Strings extends object = object> extends LitElement {
  static override styles: CSSResultGroup = kitStyles;

  @consume({ context: deskContext, subscribe: true }) @state() desk!: Desk;

  /** While `act` waits for the server. */
  @state() isBusy = false;

  /** What `refresh` reloads. Each `Resource` adds itself. */
  readonly resources = new Set<{ reload(): void }>();

  readonly #prompt = new Prompt(this);

  /** Its `errors`, if it has any, are words for error codes. */
  protected abstract readonly strings: Dictionary<Strings>;

  protected abstract renderPage(): unknown;

  get api(): AdminApi {
    return this.desk.api;
  }

  get who(): Staff {
    return this.desk.who;
  }

  get isOperator(): boolean {
    return this.who.partner === undefined;
  }

  get partner(): string {
    return this.desk.route.partner;
  }

  get params(): readonly string[] {
    return this.desk.route.params;
  }

  get language(): Language {
    return this.desk.language;
  }

  get t(): Strings {
    return this.strings[this.language];
  }

  get kit(): KitStrings {
    return kitStrings[this.language];
  }

  get format(): Format {
    return new Format(this.language);
  }

  /** An address in the chosen partner's part of the API. */
  path(...segments: string[]): string {
    return `/api/admin/partners/${[this.partner, ...segments].map(encodeURIComponent).join('/')}`;
  }

  /** The `href` of a page of the chosen partner. */
  link(page: string, ...params: string[]): string {
    return hashOf({ partner: this.partner, page, params });
  }

  go(hash: string): void {
    this.#tell('desk-navigate', hash);
  }

  toast(text: string, isBad = false): void {
    this.#tell('desk-toast', { text, isBad });
  }

  explain(problem: Problem): string {
    const { errors } = this.t as { errors?: Record<string, string> };
    return explain(problem, this.language, errors);
  }

  actorName(actor: string): string {
    if (actor === 'operator' || actor === 'system') return this.kit[actor];
    return actor.replace(/^key:/, `${this.kit.key} `);
  }

  refresh(): void {
    for (const resource of this.resources) resource.reload();
  }

  /** After a change: says so, and reloads what this element and the page around it show. */
  changed(done?: string): void {
    if (done) this.toast(done);
    this.#tell('desk-changed', undefined);
  }

  /** Makes a change that needs no question. It gives nothing if it failed, and a toast says why. */
  async act<Value>(run: () => Promise<Result<Value>>, done?: string): Promise<Value | undefined> {
    if (this.isBusy) return undefined;
    this.isBusy = true;
    const result = await run();
    this.isBusy = false;
    if (result.ok) this.changed(done);
    else this.toast(this.explain(result.error), true);
    return result.ok ? result.value : undefined;
  }

  /** Makes a change through a dialog. It gives nothing if the dialog was dismissed. */
  ask<Value>(question: Question<Value>): Promise<Value | undefined> {
    return this.#prompt.ask(question);
  }

  /** The title, a line on what the page is for, and its main actions. */
  heading(title: unknown, lead?: unknown, actions?: unknown): TemplateResult {
    return html`<header class="heading">
      <div>
        <h1>${title}</h1>
        ${lead ? html`<p class="muted">${lead}</p>` : nothing}
      </div>
      ${actions ? html`<div class="row">${actions}</div>` : nothing}
    </header>`;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    this.addEventListener('desk-changed', () => this.refresh());
    return super.createRenderRoot();
  }

  protected override render(): unknown {
    return html`${this.renderPage()}${this.#prompt.render()}`;
  }

  #tell<Name extends keyof DeskEvents>(name: Name, detail: DeskEvents[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
