import type { AuditEntry } from '../../audit/protocol.ts';
import type { MemoryHost } from '../../platform/hosts/memory.ts';
import { reportsParty, reportsRoom } from '../../reports/protocol.ts';
import { Guest, http, OPERATOR, type Answer } from '../../testing/arcade.ts';

/** A request of the operator's about the demo partner: a GET, or a POST when there is a body. */
export function staff(
  host: MemoryHost,
  path: string,
  body?: object,
  key: string = crypto.randomUUID(),
): Promise<Answer> {
  const headers = { ...OPERATOR, 'Idempotency-Key': key };
  return http(host, `/api/admin/partners/demo/${path}`, body, headers);
}

/** Oldest first. */
export async function trailOf(host: MemoryHost, q: string): Promise<AuditEntry[]> {
  await host.settle();
  return ((await staff(host, `audit?q=${q}`)).body.rows as AuditEntry[]).reverse();
}

/** A guest with a nickname, who has accepted the terms. */
export async function named(host: MemoryHost, nickname: string): Promise<Guest> {
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  await guest.command({ type: 'profile.rename', nickname });
  return guest;
}

export const TECHNICAL = {
  game: 'fusion-board',
  version: '0.1.0',
  userAgent: 'Mozilla/5.0 (Linux; Android 13)',
  language: 'pt-BR',
  screen: '375×740 @2.00',
  quality: 'high',
};

/** Files a ticket, and gives its id. */
export async function writeToSupport(guest: Guest, message: string): Promise<string> {
  const ticket = { type: 'support.submit', topic: 'bug', message, technical: TECHNICAL };
  return ((await guest.command(ticket)).result as { id: string }).id;
}

export async function complainAbout({ host, playerId }: Guest): Promise<void> {
  const report = {
    kind: 'complaint',
    at: host.clock.now(),
    matchId: 'demo.match',
    playerId,
    seat: 0,
    reason: 'stalling',
    reporterId: 'b'.repeat(32),
  } as const;
  await host.rooms.call(reportsParty, reportsRoom('demo'), { type: 'reports.file', report });
}
