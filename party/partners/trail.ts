import type { Difference } from './rules/difference.ts';

/** An entry is one stored value, and must fit however much was changed. */
const MOST_CHARACTERS = 32_000;

/** The two sides of an audit entry, each by the path of what changed. */
export function sidesOf(
  changes: Difference[],
  revision: number,
): Record<'before' | 'after', unknown> {
  const side = (which: 'before' | 'after'): Record<string, unknown> =>
    Object.fromEntries(changes.map((change) => [change.path.join('.'), change[which] ?? null]));
  const sides = { before: side('before'), after: side('after') };
  if (JSON.stringify(sides).length <= MOST_CHARACTERS) return sides;
  return { before: { revision: revision - 1 }, after: { revision, changes: changes.length } };
}
