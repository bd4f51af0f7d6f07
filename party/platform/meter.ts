/** What a server counts. `party/tools/metrics.ts` says what each one means, and names its labels. */
export type Measure =
  | 'requests'
  | 'requestBuckets'
  | 'requestMs'
  | 'sockets'
  | 'rooms'
  | 'intents'
  | 'refusals'
  | 'faults'
  | 'writes'
  | 'letters'
  | 'matches'
  | 'payments';

/** `census` is not tallied, but taken as the meter is read. */
export type Readings = Partial<Record<Measure | 'census', Record<string, number>>>;

/** The upper ends of the buckets that requests are timed in. */
export const BUCKETS_MS = [5, 25, 100, 250, 1000, 5000];

/** Labels come from our own code. Should one ever come from outside, memory still stays bounded. */
export const MOST_LABELS = 2000;

/** A process's tallies. One costs two lookups, so that a move can afford several. */
export class Meter {
  readonly #tallies = new Map<Measure, Map<string, number>>();

  /** Several labels are joined by spaces. A level, such as `sockets`, goes down `by` -1. */
  add(measure: Measure, label = '', by = 1): void {
    let tally = this.#tallies.get(measure);
    if (!tally) this.#tallies.set(measure, (tally = new Map<string, number>()));
    const before = tally.get(label);
    if (before !== undefined || tally.size < MOST_LABELS) tally.set(label, (before ?? 0) + by);
  }

  read(): Readings {
    return Object.fromEntries(
      [...this.#tallies].map(([measure, tally]) => [measure, Object.fromEntries(tally)]),
    );
  }
}
