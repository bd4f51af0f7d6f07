import type { Storage } from '../../platform/host.ts';
import { LIMITS } from '../../platform/limits.ts';
import { Ranking } from '../../seasons/ranking.ts';
import { LooseRecords } from '../../seasons/testing/loose-records.ts';

export const idOf = (player: number): string => player.toString(16).padStart(32, '0');

/** Half of the players tie. */
export const scoreOf = (player: number): number => (player % 2 ? 1500 : (player * 7919) % 3001);

/** Builds the ranking with its own code, and stores only the outcome. Player 0 scores first. */
export async function fill(storage: Storage, players: number): Promise<void> {
  const records = new LooseRecords();
  const ranking = await Ranking.open(records);
  for (let player = 0; player < players; player++) {
    await ranking.set(idOf(player), scoreOf(player), Date.now(), `Jogador ${player}`);
  }
  const entries = [...records.held].map(([key, it]) => [key, it.slot.encode(it.value)] as const);
  const writes = [];
  for (let from = 0; from < entries.length; from += LIMITS.keysPerWrite) {
    writes.push(storage.put(Object.fromEntries(entries.slice(from, from + LIMITS.keysPerWrite))));
  }
  await Promise.all(writes);
}
