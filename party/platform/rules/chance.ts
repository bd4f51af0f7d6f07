/** Luck, as rules receive it: rooms pass the platform's secure source, tests a seeded one. */
export interface Chance {
  /** A uniform integer from `min` to `max`, both included. */
  integer(min: number, max: number): number;
  /** `bytes` random bytes, in hex: ids, salts and seeds. */
  hex(bytes: number): string;
}
