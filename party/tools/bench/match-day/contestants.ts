import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { server } from '../../../server.ts';
import { inProject } from '../../paths.ts';
import { ArcadePlayers } from './arcade.ts';
import type { Contestant } from './contestant.ts';
import { floorPlayers } from './floor.ts';
import { launchWorker } from './launch.ts';

export type Start = () => Promise<Contestant>;

const WORKER = inProject('party/worker.ts');

export const startArcade = (visits?: number[]): Promise<Contestant> =>
  launchWorker(WORKER, (url) => new ArcadePlayers(url, visits));

export const startFloor: Start = () =>
  launchWorker(path.join(import.meta.dirname, 'floor-worker.ts'), floorPlayers);

/** The arcade with every room counted. Its entry is written here, so that no party is left out. */
export async function startCounted(): Promise<Contestant> {
  const folder = await mkdtemp(path.join(tmpdir(), 'vira-bench-'));
  const entry = path.join(folder, 'counted.js');
  const lines = [
    `import * as real from ${JSON.stringify(WORKER)};`,
    `import * as it from ${JSON.stringify(path.join(import.meta.dirname, 'counting.ts'))};`,
    'export default it.withCounts(real.default);',
    ...server.rooms.map(
      ({ party: { name } }) => `export const ${name} = it.counted('${name}', real.${name});`,
    ),
  ];
  try {
    await writeFile(entry, lines.join('\n'));
    return await launchWorker(entry, (url) => new ArcadePlayers(url));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Runs a measurement, then the contestant's own checks, and stops its server whatever happens. */
export async function withContestant<Figures>(
  start: Start,
  measure: (contestant: Contestant) => Promise<Figures>,
): Promise<Figures> {
  const contestant = await start();
  try {
    const figures = await measure(contestant);
    contestant.players.audit?.();
    return figures;
  } finally {
    await contestant.stop();
  }
}
