import { Room, type Tx } from '../platform/room.ts';
import type { PageRequest } from '../platform/storage/batch.ts';
import { collection, record } from '../platform/storage/records.ts';
import {
  REPORTS_KEPT,
  reportsParty,
  type Report,
  type ReportPage,
  type ReportsProtocol,
} from './protocol.ts';

type ReportsTx = Tx<ReportsProtocol>;

const REPORTS = collection<Report>('report');
const FILED = record<number>('filed');

/** One partner's reports, for its operator to read. Nothing here punishes anyone. */
export default class ReportsRoom extends Room<ReportsProtocol> {
  static override readonly party = reportsParty;

  protected override called(tx: ReportsTx, call: ReportsProtocol['call']): unknown {
    return call.type === 'reports.file' ? this.#file(tx, call.report) : this.#list(tx, call);
  }

  async #file(tx: ReportsTx, report: Report): Promise<void> {
    const id = ((await tx.get(FILED)) ?? 0) + 1;
    tx.put(FILED, id);
    tx.put(REPORTS.at(id), report);
    if (id > REPORTS_KEPT) tx.delete(REPORTS.at(id - REPORTS_KEPT));
  }

  async #list(tx: ReportsTx, { limit, after }: PageRequest): Promise<ReportPage> {
    const { items, next } = await tx.list(REPORTS, { limit, after, reverse: true });
    return { reports: items.map(({ id, value }) => ({ id: Number(id), ...value })), next };
  }
}
