import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export type FormValues = Partial<Record<string, string>>;

export type Tone = 'good' | 'warn' | 'bad' | 'info' | 'plain';

/** A form's text by name, trimmed. */
export function formValues(form: FormData): FormValues {
  const texts = [...form].flatMap(([name, value]): [string, string][] =>
    typeof value === 'string' ? [[name, value.trim()]] : [],
  );
  return Object.fromEntries(texts);
}

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** An input, select or textarea with its label, and a hint or an error under it. */
export const field = (
  label: unknown,
  control: unknown,
  hint?: unknown,
  error?: unknown,
): TemplateResult =>
  html`<div class="field ${error ? 'invalid' : ''}">
    <label><span>${label}</span>${control}</label>
    ${hint ? html`<small class="muted">${hint}</small>` : nothing}
    ${error ? html`<small class="error" role="alert">${error}</small>` : nothing}
  </div>`;

/** The `<option>`s of a select, from values to their labels. */
export const options = (labels: Record<string, string>, chosen?: string): TemplateResult[] =>
  Object.entries(labels).map(
    ([value, label]) =>
      html`<option value=${value} ?selected=${value === chosen} .selected=${value === chosen}>
        ${label}
      </option>`,
  );

/** An on/off switch. It moves only when `isOn` does, so it never shows what was not saved. */
export const toggle = (
  label: unknown,
  isOn: boolean,
  change: (isOn: boolean) => unknown,
  { hint, isDisabled = false }: { hint?: unknown; isDisabled?: boolean } = {},
): TemplateResult =>
  html`<button
    type="button"
    class="switch"
    role="switch"
    aria-checked=${live(isOn ? 'true' : 'false')}
    ?disabled=${isDisabled}
    @click=${() => change(!isOn)}
  >
    <span>${label}${hint ? html`<small class="muted">${hint}</small>` : nothing}</span>
  </button>`;

export const badge = (text: unknown, tone: Tone = 'plain'): TemplateResult =>
  html`<span class="badge ${tone}">${text}</span>`;

/** The sections of a page. Each is a link, so each has an address. */
export const tabs = (
  items: { label: unknown; href: string; isCurrent: boolean }[],
): TemplateResult =>
  html`<div class="tabs">
    ${items.map(
      ({ label, href, isCurrent }) =>
        html`<a href=${href} aria-current=${isCurrent ? 'page' : 'false'}>${label}</a>`,
    )}
  </div>`;

/** Names and values, in as many columns as fit. */
export const facts = (pairs: [name: unknown, value: unknown][]): TemplateResult =>
  html`<dl class="facts">
    ${pairs.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
