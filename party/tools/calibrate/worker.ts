import { parentPort } from 'node:worker_threads';
import { victoriesOf, type Trial } from './trial.ts';

parentPort?.on('message', (trial: Trial) => parentPort?.postMessage(victoriesOf(trial)));
