import { execFileSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Contestant } from './contestant.ts';
import { launch, type Connect } from './launch.ts';

const inPeers = (...parts: string[]): string =>
  path.join(import.meta.dirname, '../peers', ...parts);

function install(): void {
  const [locked, installed] = [
    inPeers('package-lock.json'),
    inPeers('node_modules/.package-lock.json'),
  ];
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(locked).mtimeMs) return;
  console.error('Installing the peers…');
  const flags = [
    '--legacy-peer-deps',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  execFileSync('npm', ['ci', '--prefix', inPeers(), ...flags], { stdio: ['ignore', 2, 2] });
}

/** Runs one of the peers' programs to its end, and reads the JSON that it prints. */
export function runPeer(file: string, ...args: string[]): unknown {
  install();
  const command = ['--no-warnings', inPeers(file), ...args];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}

export async function startPeer(name: string, ...args: string[]): Promise<Contestant> {
  install();
  const players = pathToFileURL(inPeers(`${name}-players.js`)).href;
  const { connect } = (await import(players)) as { connect: Connect };
  return launch(inPeers(`${name}-server.js`), args, connect);
}
