import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { MockGateway } from '../../payments/testing/mock-gateway.ts';
import { seededChance } from '../../platform/chance.ts';
import { systemClock } from '../../platform/clock.ts';
import { Scene } from './bots/scene.ts';
import { Troupe } from './bots/troupe.ts';
import { judge, verdictOf, type Verdict } from './checks/checks.ts';
import { gather } from './gather.ts';
import { Proxy } from './proxy.ts';
import { Victim } from './server.ts';
import { storm } from './storm.ts';
import type { PlantName } from './worker/plants.ts';

export interface Options {
  seed: number;
  kills: number;
  isQuick: boolean;
  plant?: PlantName;
}

export interface Report {
  kills: number;
  longestOutageMs: number;
  connections: Proxy['mishaps'];
  players: number;
  checks: Verdict[];
}

/** Only a run that has gone wrong waits this long, so it is set for the slowest machine. */
const PATIENCE_MS = 120_000;
/** A fault that is planted may keep the server busy for ever. */
const PLANTED_PATIENCE_MS = 20_000;

export async function chaos({ seed, kills, isQuick, plant }: Options): Promise<Report> {
  const folder = await mkdtemp(path.join(tmpdir(), 'vira-chaos-'));
  const gateway = new MockGateway();
  const proxy = new Proxy(seededChance(seed + 1), isQuick ? 2000 : 8000);
  await Promise.all([gateway.listen(), proxy.listen()]);
  gateway.reset(systemClock);
  const victim = new Victim(folder, proxy, gateway.variables);
  const scene = new Scene(proxy.url, gateway, isQuick);
  const troupe = new Troupe(scene, seed + 2);
  const patienceMs = plant ? PLANTED_PATIENCE_MS : PATIENCE_MS;

  async function direct(): Promise<void> {
    proxy.misbehave();
    await storm(victim, scene, seededChance(seed), kills, () => watchdog.refresh());
    while (scene.missing.size > 0) await scene.next('feat');
    while (Object.values(proxy.mishaps).includes(0)) await scene.next('ack');
    proxy.behave();
    scene.isClosing = true;
    watchdog.refresh();
  }

  const watchdog = setTimeout(() => scene.curtain.abort(), PATIENCE_MS);
  try {
    await victim.open(plant);
    const stuck = await scene.play([direct(), troupe.perform(isQuick ? 6 : 12)]);
    clearTimeout(watchdog);
    proxy.behave();
    const evidence = await gather(victim, gateway, troupe.bots, patienceMs);
    const { outages, diaries } = evidence;
    const progress = verdictOf('progress', 'players', { examined: diaries.length, faults: stuck });
    return {
      kills: outages.length,
      longestOutageMs: Math.max(0, ...outages.map((it) => it.restartedAt - it.killedAt)),
      connections: proxy.mishaps,
      players: diaries.length,
      checks: [...judge(evidence), progress],
    };
  } finally {
    clearTimeout(watchdog);
    await victim.kill();
    proxy.close();
    gateway.close();
    await rm(folder, { recursive: true, force: true });
  }
}
