import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { rename, rm, symlink } from 'node:fs/promises';
import { constants, setPriority } from 'node:os';
import path from 'node:path';
import { inProject, IS_PACKED, STORYBOOK } from './paths.ts';

const PROGRAM = inProject('node_modules/storybook/dist/bin/dispatcher.js');

export const holdsStorybook = (folder: string): boolean =>
  existsSync(path.join(folder, 'index.html'));

export const canBuildStorybook = (): boolean =>
  !IS_PACKED && process.env.VIRA_STORYBOOK !== 'off' && existsSync(PROGRAM);

/** Puts a build in place of the site's page that says how to get one. */
export async function linkStorybook(site: string, folder: string): Promise<void> {
  const link = path.join(site, 'storybook');
  await rm(link, { recursive: true, force: true });
  await symlink(folder, link, 'junction');
}

/**
 * It is built aside, so that half a build is never served. A server passes the signal of its own
 * end, and the build then runs at the lowest priority, so that games are not slowed.
 */
export async function buildStorybook(signal?: AbortSignal): Promise<void> {
  const draft = `${STORYBOOK}.${process.pid}`;
  try {
    await runNode(['--import', 'tsx', 'party/tools/package/write-manifest.ts'], signal);
    await runNode([PROGRAM, 'build', '--quiet', '--output-dir', draft], signal);
    await rm(STORYBOOK, { recursive: true, force: true });
    await rename(draft, STORYBOOK);
  } finally {
    await rm(draft, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function runNode(args: string[], signal?: AbortSignal): Promise<void> {
  const child = spawn(process.execPath, args, { cwd: inProject(), stdio: 'ignore', signal });
  if (signal && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const [code] = (await once(child, 'exit')) as [number | null];
  if (code !== 0) throw new Error('Storybook did not build. npm run build:storybook tells why.');
}
