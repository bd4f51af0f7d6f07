import { setTimeout as sleep } from 'node:timers/promises';
import { ArcadeClient } from '../../../components/client/index.ts';
import { isPassing } from '../../../components/client/problems.ts';
import type { MockGateway } from '../../payments/testing/mock-gateway.ts';
import { unwrap } from '../../platform/refusal.ts';
import type { Result } from '../../platform/rules/result.ts';
import { MINUTE_MS } from '../../platform/rules/time.ts';
import type { PlayerExport } from '../../player/protocol.ts';
import type { Bot } from './bots/bot.ts';
import type { Evidence, StoredRoom } from './evidence.ts';
import type { Victim } from './server.ts';

const TRIES = 5;

/** It has letters to send, a deadline that has come, a match to end or an order to hear of. */
function isBusy({ party, deadlines, waiting }: StoredRoom, now: number): boolean {
  const horizon = party === 'match' ? now + MINUTE_MS : now;
  const isOpenOrder = party === 'order' && 'expiry' in deadlines;
  return waiting.length > 0 || isOpenOrder || Object.values(deadlines).some((at) => at < horizon);
}

/**
 * Leaves the server alone until it has nothing more to do, or until time is up. It must be seen
 * idle twice, since a letter can move from a room not yet read to one that has been.
 */
async function settle(victim: Victim, mostMs: number): Promise<Pick<Evidence, 'rooms' | 'readAt'>> {
  const giveUpAt = Date.now() + mostMs;
  for (let wasIdle = false; ;) {
    const readAt = Date.now();
    const rooms = await victim.rooms();
    const isIdle = !rooms.some((room) => isBusy(room, readAt));
    if (isIdle ? wasIdle : readAt > giveUpAt) return { rooms, readAt };
    wasIdle = isIdle;
    if (!isIdle) await sleep(500);
  }
}

async function patiently<Value>(ask: () => Promise<Result<Value>>): Promise<Result<Value>> {
  for (let tries = 1; ; tries++) {
    const answer = await ask();
    if (answer.ok || !isPassing(answer.error) || tries === TRIES) return answer;
    await sleep(500);
  }
}

/** Logs and ledgers come by the public API, as a player would get them. */
export async function gather(
  victim: Victim,
  gateway: MockGateway,
  bots: readonly Bot[],
  settleMs: number,
): Promise<Evidence> {
  const { rooms, readAt } = await settle(victim, settleMs);
  const players = bots.filter(({ diary }) => diary.playerId);
  const diaries = players.map(({ diary }) => diary);
  const reader = new ArcadeClient({ host: victim.url });

  async function logsOf<Log>(party: string, path: string, told: string[]) {
    const stored = rooms.filter((it) => it.party === party && it.room).map(({ room }) => room);
    const logs: Record<string, Result<Log>> = {};
    for (const id of new Set([...stored, ...told])) {
      logs[id] = await patiently(() => reader.get<Log>(`${path}/${id}`));
    }
    return logs;
  }

  const accounts: Evidence['accounts'] = {};
  for (const { client, diary } of players) {
    accounts[diary.playerId] = unwrap(await patiently(() => client.exportData())) as PlayerExport;
  }
  const matchIds = diaries.flatMap(({ matches }) => matches.map(({ matchId }) => matchId));
  const runIds = diaries.flatMap(({ runs }) => runs.map(({ runId }) => runId));
  return {
    diaries,
    charges: gateway.orders.map(({ external_reference: reference, status }) => ({
      orderId: reference.replace('demo_', ''),
      isPaid: status === 'processed',
    })),
    outages: victim.outages,
    rooms,
    readAt,
    matches: await logsOf('match', '/api/matches', matchIds),
    runs: await logsOf('run', '/api/runs', runIds),
    accounts,
  };
}
