import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { describe, test } from 'vitest';

const COMMAND = ['--experimental-websocket', '--import', 'tsx', 'party/tools/chaos/main.ts'];

async function chaos(signal, ...flags) {
  const child = spawn(process.execPath, [...COMMAND, '--quick', '--json', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
    signal,
  });
  const [report, [code]] = await Promise.all([json(child.stdout), once(child, 'exit')]);
  return { ...report, code, failed: report.checks.filter(({ ok }) => !ok) };
}

// Both spend most of their time waiting for the server's clocks.
describe.concurrent('a quick chaos run', { timeout: 400_000 }, () => {
  test('finds nothing lost after kills, cuts and stalls', async ({ expect, signal }) => {
    const { failed, code, kills, connections } = await chaos(signal);
    expect(failed).toEqual([]);
    expect([code, kills]).toEqual([0, 3]);
    expect(Math.min(connections.cut, connections.stall, connections.strand)).toBeGreaterThan(0);
  });

  test('fails on a server that pays no prize, in that check alone', async ({ expect, signal }) => {
    const { failed, code } = await chaos(signal, '--kills', '1', '--plant', 'voids-prizes');
    expect(failed.map(({ name }) => name)).toEqual(['prizes']);
    expect(failed[0].faults[0]).toMatch(/was due \d+ vira for arena\.prize .*, and got 0/);
    expect(code).toBe(1);
  });
});
