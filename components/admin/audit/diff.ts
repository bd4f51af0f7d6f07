export interface Difference {
  /** From the outside in. Empty when the whole value is one thing. */
  path: (string | number)[];
  before: unknown;
  after: unknown;
}

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** A list of plain values reads better whole than item by item. */
const hasParts = (value: unknown): value is Record<string, unknown> =>
  !isPlain(value) && !(Array.isArray(value) && value.every(isPlain));

/** Every leaf that is not the same on both sides. What is absent is `null`. */
export function differences(
  before: unknown = null,
  after: unknown = null,
  path: Difference['path'] = [],
): Difference[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const isEmpty = (value: unknown): boolean => value === null || JSON.stringify(value) === '[]';
  const sides = [before, after];
  if (!sides.some(hasParts) || !sides.every((it) => hasParts(it) || isEmpty(it))) {
    return [{ path, before, after }];
  }
  const [old, now] = [new Map(Object.entries(before ?? {})), new Map(Object.entries(after ?? {}))];
  const isList = sides.some(Array.isArray);
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((key) =>
    differences(old.get(key), now.get(key), [...path, isList ? Number(key) : key]),
  );
}
