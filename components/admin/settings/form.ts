import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isTree, valueAt, type Path, type Tree } from '../../../party/partners/rules/difference.ts';
import { field, toggle, valueOf } from '../kit/index.ts';
import { assetsFor } from './assets.ts';
import { Controls, type Spot } from './controls.ts';
import type { Draft } from './draft.ts';
import {
  blankOf,
  entrySchemaOf,
  fieldsOf,
  heightOf,
  nullableOf,
  tagsOf,
  type Schema,
} from './schema.ts';
import type { Wording } from './wording.ts';

/** A group with this many levels in it is folded, and drawn only once it is opened. */
const FOLDED_HEIGHT = 3;
/** The records whose keys are typed. Those of any other are currencies and items. */
const FIRST_KEYS: Partial<Record<string, (n: number) => string>> = {
  boxes: (n) => `box-${n}`,
  creatureGates: (n) => String(n + 1),
};

/** Draws any part of the configuration from its schema, so that no setting is out of reach. */
export class Form {
  readonly #controls: Controls;

  constructor(
    private readonly draft: Draft,
    private readonly words: Wording,
    private readonly defaults: Tree,
  ) {
    this.#controls = new Controls(draft, words);
  }

  /** A value with its label: a field, a group, or a fold. */
  part(spot: Spot): unknown {
    const { schema, path, label } = spot;
    const height = heightOf(schema);
    if (height === 0) {
      const inner = nullableOf(schema);
      return this.#controls.leaf(inner ? { ...spot, schema: inner, empty: { value: null } } : spot);
    }
    const isLong = schema.type === 'array' && (height > 1 || !schema.prefixItems);
    if (
      path.length === 1 ||
      (path[0] === 'fusion' && path.length === 2) ||
      height >= FOLDED_HEIGHT ||
      isLong
    ) {
      return this.#fold(path, label, () => this.body(spot));
    }
    return html`<fieldset class="group">
      <legend>${label}</legend>
      ${this.body(spot)}
    </fieldset>`;
  }

  /** What a group holds, under any problem that is the whole group's. */
  body(spot: Spot): TemplateResult {
    const problem = this.#controls.problemAt(spot.path);
    return html`${problem ? html`<p class="notice bad" role="alert">${problem}</p>` : nothing}
    ${this.#optional(spot)}`;
  }

  #optional(spot: Spot): unknown {
    const { path } = spot;
    const nullable = nullableOf(spot.schema);
    const [schema, empty] = nullable ? [nullable, { value: null }] : [spot.schema, spot.empty];
    if (!empty) return this.#contents(schema, path);
    const isOn = isTree(this.draft.at(path));
    const first = (): unknown => valueAt(this.defaults, path) ?? blankOf(schema);
    const flip = (on: boolean): void => this.draft.set(path, on ? first() : empty.value);
    return html`<div class="option">${toggle(this.words.t.include, isOn, flip)}</div>
      ${isOn ? this.#contents(schema, path) : nothing}`;
  }

  #contents(schema: Schema, path: Path): unknown {
    const shapes = schema.anyOf ?? schema.oneOf;
    if (shapes) return this.#union(shapes, path);
    const fields = schema.prefixItems ? [...schema.prefixItems.entries()] : fieldsOf(schema);
    // A group that is one list needs no second fold.
    const [only] = fields?.length === 1 ? fields : [];
    if (only?.[1].items) return this.body({ schema: only[1], path: [...path, only[0]], label: '' });
    if (fields) return html`<div class="fields">${this.#fields(schema, path, fields)}</div>`;
    return schema.items ? this.#rows(schema, schema.items, path) : this.#entries(schema, path);
  }

  #fields(parent: Schema, at: Path, fields: [string | number, Schema][]): unknown[] {
    return fields.map(([key, schema]) => {
      const path = [...at, key];
      const isInRow = at.some((step) => typeof step === 'number') || at[0] === 'boxes';
      const isNeeded =
        typeof key === 'number' ||
        'default' in schema ||
        parent.required?.includes(key) === true ||
        (!isInRow && valueAt(this.defaults, path) !== undefined);
      const empty = isNeeded ? undefined : { value: undefined };
      return this.part({ schema, path, label: this.words.label(path), empty });
    });
  }

  #union(shapes: Schema[], path: Path): TemplateResult {
    const value = this.draft.at(path) as { type: string };
    const shapeOf = (tag: string): Schema => shapes.find((it) => tagsOf(it).includes(tag)) ?? {};
    const choose = (type: string): void =>
      this.draft.set(path, blankOf(shapeOf(type), { ...value, type }));
    const shape = shapeOf(value.type);
    const others = (fieldsOf(shape) ?? []).filter(([key]) => key !== 'type');
    return html`<div class="fields">
      ${field(this.words.name('type'), this.#controls.select(shapes.flatMap(tagsOf), value.type, choose))}
      ${this.#fields(shape, path, others)}
    </div>`;
  }

  #rows({ minItems = 0, maxItems = Infinity }: Schema, schema: Schema, path: Path): TemplateResult {
    const rows = this.draft.at(path) as unknown[];
    const height = heightOf(schema);
    const row = (_: unknown, index: number): TemplateResult => {
      const at = [...path, index];
      const spot = { schema, path: at, label: this.words.label(at) };
      const remove = (): void => this.draft.set(path, rows.toSpliced(index, 1));
      const isBare = height > 0 && height < FOLDED_HEIGHT;
      return html`<li class=${isBare ? 'bare' : ''}>
        ${isBare ? html`<b class="number">${index + 1}</b>` : nothing}
        <div class="stack">${isBare ? this.body(spot) : this.part(spot)}</div>
        ${this.#remove(at, remove, rows.length <= minItems)}
      </li>`;
    };
    // A new row is most often like the last.
    const add = (): void => this.draft.set(path, [...rows, rows.at(-1) ?? blankOf(schema)]);
    return html`<ol class="rows">
        ${rows.map(row)}
      </ol>
      ${this.#add(path, this.words.t.addRow, add, rows.length >= maxItems)}`;
  }

  #entries(record: Schema, path: Path): TemplateResult {
    const { draft, words } = this;
    const schema = entrySchemaOf(record) ?? {};
    const entries = Object.entries(draft.at(path) as Tree);
    const isFree = (key: string): boolean => entries.every(([taken]) => taken !== key);
    const keyAt = FIRST_KEYS[String(path.at(-1))];
    const unused = (
      keyAt ? [...entries, []].map((_, n) => keyAt(n + 1)) : assetsFor(path, draft.value)
    ).filter(isFree);
    const entry = ([key]: [string, unknown]): TemplateResult => {
      const at = [...path, key];
      const rename = (to: string): void => {
        const renamed = entries.map(([it, value]) => [it === key && isFree(to) ? to : it, value]);
        draft.set(path, Object.fromEntries(renamed));
      };
      const input = html`<input
        .value=${live(draft.typing?.key === `${at.join('.')}:` ? draft.typing.text : key)}
        @input=${(event: Event) => (draft.typing = { key: `${at.join('.')}:`, text: valueOf(event) })}
        @change=${(event: Event) => {
          draft.typing = undefined;
          rename(valueOf(event).trim());
        }}
      />`;
      const isLeaf = heightOf(schema) === 0;
      const spot = { schema, path: at, label: words.name('amount') };
      return html`<li class=${isLeaf ? 'pair' : ''}>
        <div class="stack">
          ${keyAt ? field(words.name(isLeaf ? 'stage' : 'id'), input) : field(words.name('asset'), this.#controls.select([key, ...unused], key, rename))}
          ${isLeaf ? this.part(spot) : this.body(spot)}
        </div>
        ${this.#remove(at, () => draft.set(at, undefined), false)}
      </li>`;
    };
    const add = (): void => draft.set([...path, unused[0] ?? ''], blankOf(schema));
    return html`<ul class="rows entries">
        ${entries.map(entry)}
      </ul>
      ${this.#add(path, words.t.addItem, add, unused.length === 0)}`;
  }

  #fold(path: Path, label: string, body: () => unknown): TemplateResult {
    const { draft } = this;
    const key = path.join('.');
    const isOpen = draft.opened.has(key);
    const flip = (event: Event): void => {
      event.preventDefault();
      if (!draft.opened.delete(key)) draft.opened.add(key);
      draft.changed();
    };
    const mark = html`<span class="badge info">${this.words.t.edited}</span>`;
    return html`<details class="fold" ?open=${isOpen}>
      <summary @click=${flip}>${label} ${draft.isEdited(path) ? mark : nothing}</summary>
      ${isOpen ? html`<div class="stack">${body()}</div>` : nothing}
    </details>`;
  }

  #add(path: Path, words: string, add: () => void, isFull: boolean): TemplateResult {
    const name = `${words}: ${this.words.trail(path)}`;
    return html`<button
      type="button"
      class="button quiet add"
      aria-label=${name}
      ?disabled=${isFull}
      @click=${add}
    >
      + ${words}
    </button>`;
  }

  #remove(path: Path, remove: () => void, isNeeded: boolean): TemplateResult {
    const name = `${this.words.t.remove}: ${this.words.trail(path)}`;
    return html`<button
      type="button"
      class="button quiet remove"
      aria-label=${name}
      title=${this.words.t.remove}
      ?disabled=${isNeeded}
      @click=${remove}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" />
      </svg>
    </button>`;
  }
}
