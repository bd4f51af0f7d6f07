import { Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { dayNumber } from '../platform/rules/time.ts';
import { collection } from '../platform/storage/records.ts';
import { TokenBucket } from '../platform/token-bucket.ts';
import { statsParty, totalsRoom, type StatsProtocol } from './protocol.ts';
import { sum, type Batch, type Counts } from './rules/counts.ts';

type StatsTx = Tx<StatsProtocol>;

const DAYS = collection<Counts>('day');

const FORWARD = 'forward';
export const FORWARD_MS = 10_000;
/** Keeps a letter well within the size of one stored value. */
const DAYS_IN_A_LETTER = 8;
const BROWSER_BATCHES_A_SECOND = 250;

/**
 * Counts by day. Players and browsers write to one of a partner's collectors, and each collector
 * empties itself into the one room of totals, which is all that a chart reads.
 */
export default class StatsRoom extends Room<StatsProtocol> {
  static override readonly party = statsParty;

  readonly #browsers = new TokenBucket(BROWSER_BATCHES_A_SECOND, BROWSER_BATCHES_A_SECOND);

  protected override async called(tx: StatsTx, call: StatsProtocol['call']): Promise<unknown> {
    switch (call.type) {
      case 'stats.add':
        return this.#add(tx, call.batch);
      case 'stats.events': {
        if (!this.#browsers.take(tx.now)) throw new Refusal('rate_limited', 'Too many batches.');
        const counts = Object.entries(call.counts).map(([name, n]) => ({ [`event.${name}`]: n }));
        return this.#add(tx, { [dayNumber(tx.now)]: sum(...counts) });
      }
      case 'stats.read': {
        const batch: Batch = {};
        for (let day = call.from; day < call.from + call.days; day++) {
          batch[day] = (await tx.get(DAYS.at(day))) ?? {};
        }
        return batch;
      }
    }
  }

  protected override async due(tx: StatsTx): Promise<void> {
    const { items, next } = await tx.list(DAYS, { limit: DAYS_IN_A_LETTER });
    const batch = Object.fromEntries(items.map(({ id, value }) => [Number(id), value]));
    for (const { id } of items) tx.delete(DAYS.at(id));
    const call = { type: 'stats.add', batch };
    tx.mail({ party: statsParty.name, room: totalsRoom(this.partner), call });
    if (next) tx.setDeadline(FORWARD, tx.now);
  }

  async #add(tx: StatsTx, batch: Batch): Promise<void> {
    for (const [day, counts] of Object.entries(batch)) {
      const slot = DAYS.at(Number(day));
      tx.put(slot, sum(await tx.get(slot), counts));
    }
    if (this.id === totalsRoom(this.partner)) return;
    tx.setDeadline(FORWARD, tx.deadline(FORWARD) ?? tx.now + FORWARD_MS);
  }
}
