import { DEFAULT_CURRENCY, type Dictionary, type Language, type Wording } from '../locale.ts';
import type { StringOverride } from './overrides.ts';

type Formula = (...values: unknown[]) => unknown;

/** Rebuilds a dictionary's strings, with `change` applied to each text and function under its key. */
export function mapStrings(
  node: unknown,
  key: string,
  change: (leaf: string | Formula, key: string) => unknown,
): unknown {
  if (typeof node === 'string' || typeof node === 'function') {
    return change(node as string | Formula, key);
  }
  if (typeof node !== 'object' || node === null) return node;
  const entries = Object.entries(node).map(
    ([name, child]) => [name, mapStrings(child, `${key}.${name}`, change)] as const,
  );
  return Array.isArray(node) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
}

/** Our words, with a partner's strings and its name for the currency. */
export class CustomWording implements Wording {
  readonly language: Language;
  readonly currency: string;

  readonly #overrides?: ReadonlyMap<string, StringOverride>;
  readonly #made = new WeakMap<object, unknown>();

  constructor(
    language: Language,
    currency: string,
    overrides?: ReadonlyMap<string, StringOverride>,
  ) {
    this.language = language;
    this.currency = currency;
    this.#overrides = overrides;
  }

  of<Strings>(dictionary: Dictionary<Strings>): Strings {
    if (!this.#made.has(dictionary)) {
      const made = mapStrings(dictionary[this.language], dictionary.key ?? '', (ours, key) =>
        typeof ours === 'string'
          ? this.#word(key, () => ours, [])
          : (...values: unknown[]) => this.#word(key, ours, values),
      );
      this.#made.set(dictionary, made);
    }
    return this.#made.get(dictionary) as Strings;
  }

  #word(key: string, ours: Formula, values: unknown[]): unknown {
    const text = fill(this.#overrides?.get(key), values) ?? ours(...values);
    // A function, or the `$&` of a name would be read as a pattern.
    return typeof text === 'string' ? text.replaceAll(DEFAULT_CURRENCY, () => this.currency) : text;
  }
}

/** Only text comes out. A page's function that throws or gives anything else leaves our words. */
function fill(override: StringOverride | undefined, values: unknown[]): string | undefined {
  if (typeof override === 'string') {
    return override.replace(/\{(\d)\}/g, (placeholder, index: string) =>
      Number(index) < values.length ? [values[Number(index)]].join('') : placeholder,
    );
  }
  try {
    const text = (override as Formula | undefined)?.(...values);
    return typeof text === 'string' ? text : undefined;
  } catch {
    return undefined;
  }
}
