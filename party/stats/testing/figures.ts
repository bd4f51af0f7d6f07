import { seededChance } from '../../platform/chance.ts';
import type { MemoryHost } from '../../platform/hosts/memory.ts';
import { dayNumber } from '../../platform/rules/time.ts';
import { http, OPERATOR } from '../../testing/arcade.ts';
import { statsParty, totalsRoom, type Report } from '../protocol.ts';
import type { Counts } from '../rules/counts.ts';
import { EVENT_NAMES } from '../rules/events.ts';
import { reportOf } from '../rules/report.ts';
import { GATHER_MS } from '../rules/slice.ts';
import { FORWARD_MS } from '../stats-room.ts';

/** The figures, once all that has been counted so far has arrived. */
export async function figuresOf(host: MemoryHost, days = 1, partner = 'demo'): Promise<Report> {
  await host.advance(GATHER_MS + 2 * FORWARD_MS);
  const path = `/api/admin/partners/${partner}/stats?days=${days}`;
  return (await http(host, path, undefined, OPERATOR)).body as unknown as Report;
}

/** Adds to the demo partner's totals for today, or for some days ago. */
export async function addCounts(host: MemoryHost, counts: Counts, daysAgo = 0): Promise<void> {
  const batch = { [dayNumber(host.clock.now()) - daysAgo]: counts as Record<string, number> };
  await host.rooms.call(statsParty, totalsRoom('demo'), { type: 'stats.add', batch });
}

/** Makes up a growing arcade's past, for stories. */
export async function inventHistory(host: MemoryHost, days = 90): Promise<void> {
  const chance = seededChance(3);
  const about = (mean: number): number =>
    Math.round(mean * (0.85 + (0.3 * parseInt(chance.hex(2), 16)) / 0xffff));
  const { stages } = reportOf({}, { from: 0, to: 0, today: 0 }, 44);
  for (let ago = 0; ago < days; ago++) {
    const crowd = (2400 - 16 * ago) * (ago % 7 < 2 ? 1.3 : 1);
    const shares: Counts = {
      ...Object.fromEntries(EVENT_NAMES.map((name) => [`event.${name}`, 6 / name.length])),
      'players.active': 1,
      'players.new': 0.3,
      'returned.1': 0.12,
      'returned.7': 0.05,
      'event.first_boot_start': 0.36,
      'event.first_boot_success': 0.34,
      'first.entered': 0.27,
      'first.played': 0.24,
      'first.won': 0.2,
      'matches.rated': 0.9,
      'matches.private': 0.15,
      'matches.bot': 0.5,
      'issued.granted': 40,
      'issued.bought': 18,
      'issued.earned': 4,
      'vira.spent': 49,
      'centavos.paid': 55,
      'pix.ordered': 0.06,
      'pix.paid': 0.04,
      'pix.failed': 0.0005,
      'event.boot_start': 1.6,
      'event.boot_success': 1.59,
      'event.boot_fail': ago === 9 ? 0.04 : 0.005,
      'event.boot_slow': 0.05,
      'event.consent_accept': 0.3,
      'event.purchase_success': 0.4,
      'event.purchase_fail': 0.005,
    };
    for (const { stage, calibrated } of stages) {
      const rate = 0.9 * (calibrated?.greedy ?? 0);
      shares[`stage.${stage}.won`] = rate / stage;
      shares[`stage.${stage}.lost`] = (1 - rate) / stage;
    }
    const counts = Object.entries(shares).map(([name, share = 0]) => [name, about(crowd * share)]);
    await addCounts(host, Object.fromEntries(counts) as Counts, ago);
  }
}
