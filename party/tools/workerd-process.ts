import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Env } from '../platform/host.ts';
import { log, scrub } from '../platform/log.ts';

/** workerd says these when a deadline is moved just as its alarm rings, or the alarm was put off. Nothing is lost. */
const IS_NOISE = /SQLite alarm (handler canceled|overdue, running)/;

/** In production every line is JSON: the worker's own as it is, and any other wrapped. */
export function relayLine(line: string, variables: Env): void {
  if (IS_NOISE.test(line)) return;
  if (variables.VIRA_MODE !== 'production') console.error(line);
  else if (line.startsWith('{"time":')) console.log(line);
  else if (line.trim()) log(variables, { level: 'warn', event: 'workerd', message: scrub(line) });
}

/** Resolves once workerd has said its last word. */
export async function relayOutput({ stdout, stderr }: ChildProcess, variables: Env): Promise<void> {
  const readers = [stdout, stderr].flatMap((it) => (it ? [createInterface(it)] : []));
  for (const reader of readers) reader.on('line', (line) => relayLine(line, variables));
  await Promise.all(readers.map((reader) => once(reader, 'close')));
}

/** workerd writes a line of JSON to its control pipe for each socket that it listens on. */
export async function portOf(control: Readable): Promise<number> {
  for await (const line of createInterface(control)) {
    const { socket, port } = JSON.parse(line) as { socket?: string; port: number };
    if (socket === 'http') return port;
  }
  throw new Error('The server stopped before it could listen.');
}

/**
 * Were this process killed, workerd would live on, holding the port and the data folder. So a
 * shell waits on a pipe from us, and clears up if it closes with no word. Windows does so itself.
 */
export function tether(child: ChildProcess, build: string): void {
  if (process.platform === 'win32' || !child.pid) return;
  const script = 'read -r word || { kill -9 "$1"; rm -rf "$2"; }';
  const shell = spawn('/bin/sh', ['-c', script, 'vira-tether', String(child.pid), build], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // A signal to the whole group ends the shell first.
  shell.stdin.on('error', () => {});
  child.once('exit', () => shell.stdin.end('\n'));
}
