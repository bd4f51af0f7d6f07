import { auditParty, auditRoom, type AuditEntry } from '../../../party/audit/protocol.ts';
import type { MemoryHost } from '../../../party/platform/hosts/memory.ts';

/** Adds a change of settings to the demo's trail, or whichever change is described. */
export async function appendEntry(host: MemoryHost, change: Partial<AuditEntry>): Promise<void> {
  const usual = {
    actor: 'operator',
    action: 'settings.save',
    target: 'demo',
    before: null,
    after: null,
  };
  const entry = { at: host.clock.now(), ...usual, ...change };
  await host.rooms.call(auditParty, auditRoom('demo'), { type: 'audit.append', entry });
}
