import type { MemoryHost } from '../../platform/hosts/memory.ts';
import type { QueuedReport } from '../../reports/protocol.ts';
import { http, OPERATOR } from '../../testing/arcade.ts';

/** What the demo partner's operator sees, newest first. */
export async function reportsOf(host: MemoryHost): Promise<QueuedReport[]> {
  await host.settle();
  const { body } = await http(host, '/api/admin/partners/demo/reports', undefined, OPERATOR);
  return body.rows as QueuedReport[];
}
