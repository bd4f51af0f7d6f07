import { auditMail } from '../audit/protocol.ts';
import { Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { Listing } from '../platform/storage/listing.ts';
import { record } from '../platform/storage/records.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import {
  REPORTS_KEPT,
  reportsParty,
  type QueuedReport,
  type Report,
  type ReportsProtocol,
} from './protocol.ts';

type ReportsTx = Tx<ReportsProtocol>;
type Call = ReportsProtocol['call'];

const REPORTS = new Listing<QueuedReport>('report');
const FILED = record<number>('filed');

const keep = (tx: ReportsTx, row: QueuedReport): Promise<void> =>
  REPORTS.put(tx, { id: String(row.id), at: row.id, terms: [row.status], row });

/** One partner's reports. None punishes anyone until a person has judged it. */
export default class ReportsRoom extends Room<ReportsProtocol> {
  static override readonly party = reportsParty;

  protected override called(tx: ReportsTx, call: Call): Promise<unknown> {
    switch (call.type) {
      case 'reports.file':
        return this.#file(tx, call.report);
      case 'reports.list':
        return REPORTS.page(tx, { ...call, term: call.status });
      case 'reports.close':
        return this.#close(tx, call);
    }
  }

  async #file(tx: ReportsTx, report: Report): Promise<void> {
    const id = ((await tx.get(FILED)) ?? 0) + 1;
    tx.put(FILED, id);
    await keep(tx, { id, ...report, status: 'open' });
    if (id > REPORTS_KEPT) await REPORTS.remove(tx, String(id - REPORTS_KEPT));
  }

  async #close(
    tx: ReportsTx,
    { id, verdict, by }: Extract<Call, { type: 'reports.close' }>,
  ): Promise<QueuedReport> {
    const { partner } = this;
    const report = await REPORTS.get(tx, String(id));
    if (!report) throw new Refusal('not_found', 'No report has this id.');
    if (report.closing) throw new Refusal('already_closed', 'This report is closed.');

    const closed: QueuedReport = {
      ...report,
      status: 'closed',
      closing: { at: tx.now, verdict, ...by },
    };
    await keep(tx, closed);
    if (verdict === 'suspend') {
      const room = playerRoom({ partner, playerId: report.playerId });
      tx.post(playerParty, room, { type: 'moderation.suspend', by });
    }
    const change = { before: { status: 'open' }, after: { status: 'closed', verdict } };
    tx.mail(
      auditMail(partner, tx.now, by, { action: 'report.close', target: String(id), ...change }),
    );
    return closed;
  }
}
