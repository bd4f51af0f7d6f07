import path from 'node:path';
import { dataFolder } from '../data-folder.ts';
import { backup } from './backup.ts';
import type { Manifest } from './manifest.ts';
import { restore } from './restore.ts';

type Job = (data: string, file: string) => Promise<string>;

const roomsIn = ({ files }: Manifest): number =>
  Object.keys(files).filter((name) => /[0-9a-f]{64}\.sqlite$/.test(name)).length;

const secretsIn = ({ files }: Manifest): string =>
  'secret' in files
    ? "It holds the server's secrets and its players' data: keep it private."
    : "It holds players' data: keep it private. VIRA_SECRET is not in it, and sessions need the same one.";

async function run(name: string, args: string[], job: Job): Promise<number> {
  const [file] = args;
  if (!file || args.length > 1 || file.startsWith('-')) {
    console.error(`Usage: vira-arcade ${name} FILE`);
    return 2;
  }
  try {
    console.log(await job(dataFolder(), path.resolve(file)));
    return 0;
  } catch (error) {
    console.error(`The ${name} failed. ${(error as Error).message}`);
    return 1;
  }
}

/** `vira-arcade backup`. It gives the exit code. */
export const backupCommand = (args: string[]): Promise<number> =>
  run('backup', args, async (data, file) => {
    const { manifest, pausedMs } = await backup(data, file);
    const server = pausedMs ? `paused for ${Math.ceil(pausedMs)} ms` : 'was not running';
    return `Saved ${roomsIn(manifest)} rooms to ${file}. The server ${server}.\n${secretsIn(manifest)}`;
  });

/** `vira-arcade restore`. It gives the exit code. */
export const restoreCommand = (args: string[]): Promise<number> =>
  run('restore', args, async (data, file) => {
    const manifest = await restore(data, file);
    return `Restored ${roomsIn(manifest)} rooms to ${data}, as they were at ${manifest.madeAt}.`;
  });
