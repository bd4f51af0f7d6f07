import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Path } from '../../../party/partners/rules/difference.ts';
import { field, toggle, valueOf } from '../kit/index.ts';
import { assetsFor } from './assets.ts';
import type { Draft } from './draft.ts';
import type { Schema } from './schema.ts';
import { amountOf, digitsOf, readAmount, unitOf } from './units.ts';
import type { Wording } from './wording.ts';

/** One value of the draft, as a form meets it. */
export interface Spot {
  schema: Schema;
  path: Path;
  label: string;
  /** What an emptied field becomes, if it may be emptied. */
  empty?: { value: null | undefined };
}

/** The inputs for single values. */
export class Controls {
  constructor(
    private readonly draft: Draft,
    private readonly words: Wording,
  ) {}

  leaf(spot: Spot): TemplateResult {
    const { schema, path, label } = spot;
    const { draft, words } = this;
    if (schema.type === 'boolean') {
      const hint = words.t.hints[path.join('.')];
      const control = toggle(label, draft.at(path) === true, (on) => draft.set(path, on), { hint });
      return html`<div class="flag">${control}</div>`;
    }
    if (schema.type === 'integer' || schema.type === 'number') return this.#number(spot);
    const choices = schema.enum ?? (path.at(-1) === 'asset' && assetsFor(path, draft.value));
    const value = (draft.at(path) as string | undefined) ?? '';
    const set = (text: string): void =>
      draft.set(path, text || !spot.empty ? text : spot.empty.value);
    const control = choices
      ? this.select(spot.empty ? ['', ...choices] : choices, value, set)
      : html`<input
          name=${path.join('.')}
          autocomplete="off"
          spellcheck="false"
          .value=${live(value)}
          @input=${(event: Event) => set(valueOf(event))}
        />`;
    return field(label, control, undefined, this.problemAt(path));
  }

  select(choices: readonly string[], value: string, set: (it: string) => void): TemplateResult {
    return html`<select @change=${(event: Event) => set(valueOf(event))}>
      ${[...new Set([...choices, value])].map(
        (it) =>
          html`<option value=${it} .selected=${live(it === value)}>
            ${this.words.name(it) || '—'}
          </option>`,
      )}
    </select>`;
  }

  problemAt(path: Path): string | undefined {
    const flaws = this.draft.flaws.filter((it) => it.path.join('.') === path.join('.'));
    return [...new Set(flaws.map((it) => this.words.flaw(it)))].join(' ') || undefined;
  }

  /** Text that is no number stays in the draft as text, so that it can never be saved by mistake. */
  #number(spot: Spot): TemplateResult {
    const { draft } = this;
    const { path, label, empty } = spot;
    const { language } = this.words;
    const [key, unit, value] = [path.join('.'), unitOf(path), draft.at(path)];
    const typed = draft.typing?.key === key ? draft.typing.text : undefined;
    const stored = typeof value === 'number' ? digitsOf(value, unit, language) : (value ?? '');
    const type = (event: Event): void => {
      const text = valueOf(event);
      draft.typing = { key, text };
      draft.set(
        path,
        empty && !text.trim() ? empty.value : (readAmount(text, unit, language) ?? text),
      );
    };
    const leave = (): void => {
      draft.typing = undefined;
      draft.changed();
    };
    const problem =
      (typed === undefined ? this.#rangeProblem(spot) : undefined) ?? this.problemAt(path);
    const sign = (text?: string): unknown =>
      text ? html`<i aria-hidden="true">${text}</i>` : nothing;
    const control = html`<span class="amount ${draft.isEdited(path) ? 'edited' : ''}">
      ${sign(unit.before)}
      <input
        name=${key}
        inputmode="decimal"
        autocomplete="off"
        aria-description=${unit.before ?? unit.after ?? nothing}
        aria-invalid=${problem !== undefined}
        placeholder=${empty ? '—' : ''}
        .value=${live(typed ?? stored)}
        @input=${type}
        @change=${leave}
      />
      ${sign(unit.after)}
    </span>`;
    return field(label, control, undefined, problem);
  }

  #rangeProblem({ schema, path }: Spot): string | undefined {
    const { minimum = 0, maximum = Number.MAX_SAFE_INTEGER } = schema;
    const value = this.draft.at(path) ?? minimum;
    if (typeof value === 'number' && value >= minimum && value <= maximum) return undefined;
    const { t, language } = this.words;
    const unit = unitOf(path);
    const [least, most] = [amountOf(minimum, unit, language), amountOf(maximum, unit, language)];
    const kind = unit.places ? t.aNumber : t.aWholeNumber;
    return maximum < Number.MAX_SAFE_INTEGER
      ? t.between(kind, least, most)
      : t.atLeast(kind, least);
  }
}
