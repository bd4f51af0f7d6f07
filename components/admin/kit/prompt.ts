import { html, nothing, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Problem, Result } from '../../../party/platform/rules/result.ts';
import { field, formValues, type FormValues } from './fields.ts';
import type { AdminPage } from './page.ts';

export interface Question<Value> {
  title: string;
  /** What will happen. */
  text?: unknown;
  /** Named controls, whose values `run` gets. It is called again whenever the page renders. */
  fields?: () => unknown;
  /** The words on the button, as a verb: "Anular partida". */
  action: string;
  isDangerous?: boolean;
  /** `required` unless told otherwise. */
  reason?: 'required' | 'optional' | 'none';
  /** On a problem the dialog stays open and explains it. An empty `reason` is undefined. */
  run(answer: {
    reason: string | undefined;
    values: FormValues;
    form: FormData;
  }): Promise<Result<Value>>;
  /** The toast that follows success. */
  done?: string;
}

interface Asked {
  question: Question<unknown>;
  settle(value: unknown): void;
  isBusy?: boolean;
  problem?: Problem;
}

/** A page's dialog. It is drawn in the page's own shadow root, so the page's styles reach it. */
export class Prompt implements ReactiveController {
  #asked?: Asked;
  readonly #page: AdminPage;

  constructor(page: AdminPage) {
    this.#page = page;
    page.addController(this);
  }

  ask<Value>(question: Question<Value>): Promise<Value | undefined> {
    this.#asked?.settle(undefined);
    this.#page.requestUpdate();
    return new Promise((resolve) => {
      this.#asked = { question, settle: (value) => resolve(value as Value | undefined) };
    });
  }

  hostUpdated(): void {
    if (this.#asked && this.#dialog?.open === false) this.#dialog.showModal();
  }

  render(): unknown {
    const asked = this.#asked;
    if (!asked) return nothing;
    const { question, isBusy, problem } = asked;
    const submit = (event: SubmitEvent): void => void this.#submit(asked, event);
    const cancel = (event: Event): void => {
      event.preventDefault();
      if (!asked.isBusy) this.#close(asked);
    };
    return keyed(
      asked,
      html`<dialog class="prompt" aria-labelledby="prompt-title" @cancel=${cancel}>
        <form class="stack" @submit=${submit}>
          <h2 id="prompt-title">${question.title}</h2>
          ${question.text ? html`<div class="muted">${question.text}</div>` : nothing}
          ${question.fields?.()} ${this.#reason(question)}
          ${
            problem
              ? html`<p class="notice bad" role="alert">${this.#page.explain(problem)}</p>`
              : nothing
          }
          <div class="row end">
            <button type="button" class="button" ?disabled=${isBusy} @click=${cancel}>
              ${this.#page.kit.cancel}
            </button>
            <button
              class="button primary ${question.isDangerous ? 'danger' : ''}"
              ?disabled=${isBusy}
            >
              ${question.action}
            </button>
          </div>
        </form>
      </dialog>`,
    );
  }

  get #dialog(): HTMLDialogElement | null {
    return this.#page.renderRoot.querySelector('dialog.prompt');
  }

  #reason({ reason = 'required' }: Question<unknown>): unknown {
    if (reason === 'none') return nothing;
    const { kit } = this.#page;
    const isRequired = reason === 'required';
    const input = html`<input
      name="reason"
      maxlength="500"
      autocomplete="off"
      pattern=".*\\S.*"
      ?required=${isRequired}
    />`;
    return field(isRequired ? kit.reason : kit.optionalReason, input, kit.reasonHint);
  }

  async #submit(asked: Asked, event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (asked.isBusy) return;
    const form = new FormData(event.target as HTMLFormElement);
    const values = formValues(form);
    this.#update(asked, { isBusy: true, problem: undefined });
    const result = await asked.question.run({ reason: values.reason || undefined, values, form });
    if (!result.ok) return this.#update(asked, { isBusy: false, problem: result.error });
    this.#page.changed(asked.question.done);
    this.#close(asked, result.value);
  }

  #update(asked: Asked, change: Partial<Asked>): void {
    Object.assign(asked, change);
    this.#page.requestUpdate();
  }

  #close(asked: Asked, value?: unknown): void {
    asked.settle(value);
    if (this.#asked !== asked) return;
    // Closing it, and not only removing it, gives the focus back to the button that opened it.
    this.#dialog?.close();
    this.#asked = undefined;
    this.#page.requestUpdate();
  }
}
