import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import { inProject } from '../paths.ts';
import type { Trial, Victory } from './trial.ts';

/** A thread does not inherit the TypeScript loader, and the engine runs faster as one bundle. */
async function workerSource(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [inProject('party/tools/calibrate/worker.ts')],
    bundle: true,
    platform: 'node',
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** Each trial's victories. A trial has its own seeds, so the threads never change the result. */
export async function runTrials(
  trials: readonly Trial[],
  threads = availableParallelism(),
): Promise<Victory[][]> {
  const source = await workerSource();
  const workers = Array.from({ length: threads }, () => new Worker(source, { eval: true }));
  const queue = trials.entries();
  const results: Victory[][] = [];

  async function drain(worker: Worker): Promise<void> {
    for (const [i, trial] of queue) {
      worker.postMessage(trial);
      [results[i]] = (await once(worker, 'message')) as [Victory[]];
    }
  }

  try {
    await Promise.all(workers.map(drain));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return results;
}
