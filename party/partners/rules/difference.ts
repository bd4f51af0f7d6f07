export type Path = (string | number)[];

/** One value that is not the same in two documents. A side that lacks it is absent. */
export interface Difference {
  path: Path;
  before?: unknown;
  after?: unknown;
}

export type Tree = Record<string, unknown>;

export const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isSame = (one: unknown, other: unknown): boolean =>
  differences(one, other).length === 0;

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce(
    (value, step) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, step)
        ? (value as Tree)[step]
        : undefined,
    root,
  );

/** The smallest parts in which two JSON documents differ. */
export function differences(before: unknown, after: unknown, path: Path = []): Difference[] {
  if (Array.isArray(before) && Array.isArray(after)) return rowDifferences(before, after, path);
  if (!isTree(before) || !isTree(after)) return before === after ? [] : [{ path, before, after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    differences(valueAt(before, [key]), valueAt(after, [key]), [...path, key]),
  );
}

/** A row that is added or removed is one difference, not one for each row that it moves. */
function rowDifferences(before: unknown[], after: unknown[], path: Path): Difference[] {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  if (before.length !== after.length) {
    while (tail < shorter && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  }
  const [was, is] = [before, after].map((rows) => rows.slice(0, rows.length - tail));
  const length = Math.max(before.length, after.length) - tail;
  return Array.from({ length }, (_, row) =>
    differences(was?.[row], is?.[row], [...path, row]),
  ).flat();
}

/** RFC 7386: objects merge, `null` removes, and anything else replaces. */
export function patched(target: unknown, patch: unknown): unknown {
  if (!isTree(patch)) return patch;
  const base = isTree(target) ? target : {};
  const changed = Object.entries(patch).map(([key, value]): [string, unknown] => [
    key,
    value === null ? undefined : patched(valueAt(base, [key]), value),
  ]);
  const merged = Object.entries({ ...base, ...Object.fromEntries(changed) });
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}
