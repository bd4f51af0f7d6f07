import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import { inProject } from '../paths.ts';
import type { Life } from './economy/life.ts';
import type { Trial, Victory } from './trial.ts';

/** A thread does not inherit the TypeScript loader, and the engine runs faster as one bundle. */
async function workerSource(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [inProject('party/tools/calibrate', entry)],
    bundle: true,
    platform: 'node',
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** Each job's result. A job has its own seeds, so the threads never change it. */
async function runJobs<Result>(
  entry: string,
  jobs: readonly unknown[],
  threads = availableParallelism(),
): Promise<Result[]> {
  const source = await workerSource(entry);
  const workers = Array.from(
    { length: Math.min(threads, jobs.length) },
    () => new Worker(source, { eval: true }),
  );
  const queue = jobs.entries();
  const results: Result[] = [];

  async function drain(worker: Worker): Promise<void> {
    for (const [i, job] of queue) {
      worker.postMessage(job);
      [results[i]] = (await once(worker, 'message')) as [Result];
    }
  }

  try {
    await Promise.all(workers.map(drain));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return results;
}

export const runTrials = (trials: readonly Trial[], threads?: number): Promise<Victory[][]> =>
  runJobs('worker.ts', trials, threads);

export const runLives = (seeds: readonly number[], threads?: number): Promise<Life[]> =>
  runJobs('economy/worker.ts', seeds, threads);
