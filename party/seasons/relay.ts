import { Refusal } from '../platform/refusal.ts';
import { FORGET, forget } from '../platform/retention.ts';
import { KEPT } from '../platform/rules/kept.ts';
import { record } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import { seasonParty, type SeasonLetter, type SeasonProtocol } from './protocol.ts';
import { seasonAt } from './rules/calendar.ts';
import { BATCH } from './rules/relays.ts';

const GATHERED = record<SeasonLetter[]>('gathered');
const PASS_ON = 'pass-on';
const GATHER_MS = 1000;
/** A frozen board drops a score, so nothing is held back this near to a season's close. */
const HURRY_MS = 2 * GATHER_MS;

/** One lane of a busy board's letters. They go on when they fill a batch, or after a second. */
export class Relay {
  constructor(
    private readonly tx: Transaction,
    private readonly board: string,
  ) {}

  async take(call: SeasonProtocol['call']): Promise<void> {
    const { tx } = this;
    if (call.type === 'season.read' || call.type === 'season.batch') {
      throw new Refusal('not_found', "A relay takes only players' letters.");
    }
    const letters = [...((await tx.get(GATHERED)) ?? []), call];
    tx.setDeadline(FORGET, tx.now + KEPT.key);
    const isClosing = seasonAt(tx.now).endsAt - tx.now <= HURRY_MS;
    if (isClosing || letters.length === BATCH) return this.#passOn(letters);
    tx.put(GATHERED, letters);
    tx.setDeadline(PASS_ON, tx.deadline(PASS_ON) ?? tx.now + GATHER_MS);
  }

  async due(deadline: string): Promise<void> {
    if (deadline === FORGET) return forget(this.tx);
    this.#passOn((await this.tx.get(GATHERED)) ?? []);
  }

  #passOn(letters: SeasonLetter[]): void {
    this.tx.delete(GATHERED);
    this.tx.setDeadline(PASS_ON, undefined);
    this.tx.post(seasonParty, this.board, { type: 'season.batch', letters });
  }
}
