/**
 * Turns a stored value of one format version into the next. A record's version is one more than
 * the number of its upgrades, so changing its shape means appending one.
 */
export type Upgrade = (older: never) => unknown;

/** One key in a room's storage, with the type and the format version of its value. */
export interface Slot<Value> {
  key: string;
  encode(value: Value): string;
  decode(text: string): Value;
}

/** Records of one kind, in the order of their ids. */
export interface Collection<Value> {
  prefix: string;
  at(id: string | number): Slot<Value>;
}

/** Values are stored as the JSON text `[version, value]`, which reads the same on every host. */
export function record<Value>(key: string, upgrades: readonly Upgrade[] = []): Slot<Value> {
  const current = upgrades.length + 1;
  return {
    key,
    encode: (value) => JSON.stringify([current, value]),
    decode(text) {
      const [version, value] = JSON.parse(text) as [number, unknown];
      if (version > current) {
        throw new Error(`"${key}" has format ${version}, and this server reads up to ${current}.`);
      }
      return upgrades
        .slice(version - 1)
        .reduce((older, upgrade) => upgrade(older as never), value) as Value;
    },
  };
}

const DIGITS = String(Number.MAX_SAFE_INTEGER).length;

export function collection<Value>(name: string, upgrades?: readonly Upgrade[]): Collection<Value> {
  const prefix = `${name}:`;
  // Keys sort as text, so numbers are padded.
  const keyOf = (id: string | number): string =>
    prefix + (typeof id === 'number' ? String(id).padStart(DIGITS, '0') : id);
  return { prefix, at: (id) => record(keyOf(id), upgrades) };
}
