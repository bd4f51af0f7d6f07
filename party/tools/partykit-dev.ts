import { spawn, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import { serverVariables } from './data-folder.ts';
import { inProject } from './paths.ts';

/** The folder that partykit.json serves. */
export const PARTYKIT_SITE = inProject('dist/site');

/** Starts `partykit dev`, whose rooms keep their data apart from workerd's. */
export async function partykitDev(
  port: number,
  data: string,
  output: 'inherit' | 'pipe',
): Promise<ChildProcess> {
  const args = [
    ...[inProject('node_modules/partykit/dist/bin.mjs'), 'dev', '--port', String(port)],
    ...['--persist', path.join(data, 'partykit'), '--disable-request-cf-fetch', '--no-hotkeys'],
    ...['--var', ...Object.entries(await serverVariables(data)).map((pair) => pair.join('='))],
  ];
  // PartyKit would otherwise look for a newer version of itself on every start.
  const env = { ...process.env, NO_UPDATE_NOTIFIER: '1' };
  return spawn(process.execPath, args, {
    cwd: inProject(),
    env,
    stdio: ['ignore', output, output],
  });
}
