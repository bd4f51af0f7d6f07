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

/** A module of the peers' package, which is installed when it is first needed. */
export async function peerModule<Module>(file: string): Promise<Module> {
  install();
  return (await import(pathToFileURL(inPeers(file)).href)) as Module;
}

export async function startPeer(name: string, ...args: string[]): Promise<Contestant> {
  const { connect } = await peerModule<{ connect: Connect }>(`${name}-players.js`);
  return launch(inPeers(`${name}-server.js`), args, connect);
}
