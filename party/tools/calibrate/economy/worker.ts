import { parentPort } from 'node:worker_threads';
import { lifeOf } from './life.ts';

parentPort?.on('message', (seed: number) => {
  void lifeOf(seed).then((life) => parentPort?.postMessage(life));
});
