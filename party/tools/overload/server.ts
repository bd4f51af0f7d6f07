import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { listening } from '../bench/match-day/launch.ts';

const SCRIPT = path.join(import.meta.dirname, '../bench/match-day/worker-process.ts');
const SAMPLE_MS = 20;

export interface CrampedServer {
  url: string;
  isUp(): boolean;
  /** The most descriptors that workerd was seen to hold. */
  peak(): number;
  stop(): Promise<void>;
}

function workerdUnder(pid: number): string {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  const found = children.find((it) => readFileSync(`/proc/${it}/comm`, 'utf8').includes('workerd'));
  if (!found) throw new Error('The server has no workerd.');
  return found;
}

/** Serves what `buildArcade` made under a real `ulimit -n`, which the server must find by itself. */
export async function crampedServer(built: string, limit: number): Promise<CrampedServer> {
  const command = [process.execPath, '--import', 'tsx', SCRIPT, built];
  const child = spawn('/bin/sh', ['-c', `ulimit -n ${limit} && exec "$@"`, 'sh', ...command], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const { url, pid, stop } = await listening(child, 'The server');

  const folder = `/proc/${workerdUnder(pid)}/fd`;
  let [peak, isUp] = [0, true];
  const sampler = setInterval(() => {
    try {
      peak = Math.max(peak, readdirSync(folder).length);
    } catch {
      isUp = false;
    }
  }, SAMPLE_MS);
  return {
    url,
    isUp: () => isUp,
    peak: () => peak,
    stop() {
      clearInterval(sampler);
      return stop();
    },
  };
}
