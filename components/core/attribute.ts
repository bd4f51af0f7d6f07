/** A framework sets attributes on a tag that is not upgraded yet, and so spells these out. */
const NOTHING = ['false', 'null', 'undefined'];

/** An attribute's text. Frameworks pass `null`, `undefined` and `false` for none. */
export function textOf(value: unknown): string {
  return typeof value === 'string' && !NOTHING.includes(value) ? value.trim() : '';
}
