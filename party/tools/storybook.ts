import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm, symlink } from 'node:fs/promises';
import { constants, setPriority, tmpdir } from 'node:os';
import path from 'node:path';
import { inProject, IS_PACKED, STORYBOOK } from './paths.ts';

const PROGRAM = 'node_modules/storybook/dist/bin/dispatcher.js';
const MANIFEST_WRITER = 'party/tools/package/write-manifest.ts';
const SOURCES = [
  ...['.storybook', 'components', 'demo', 'party', 'stories'],
  ...['package.json', 'package-lock.json', 'tsconfig.json'],
];
const INSTALL = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];

export const holdsStorybook = (folder: string): boolean =>
  existsSync(path.join(folder, 'index.html'));

const hasTools = (project: string): boolean => existsSync(path.join(project, PROGRAM));

export const canBuildStorybook = (): boolean => !IS_PACKED && process.env.VIRA_STORYBOOK !== 'off';

/** Puts a build in place of the site's page that says how to get one. */
export async function linkStorybook(site: string, folder: string): Promise<void> {
  const link = path.join(site, 'storybook');
  await rm(link, { recursive: true, force: true });
  await symlink(folder, link, 'junction');
}

/**
 * It is built aside, so that half a build is never served. A server passes the signal of its own
 * end, and the work then runs at the lowest priority, so that games are not slowed.
 */
export async function buildStorybook(
  signal?: AbortSignal,
  { project, target } = { project: inProject(), target: STORYBOOK },
): Promise<void> {
  const draft = `${target}.${process.pid}`;
  try {
    await mkdir(path.dirname(target), { recursive: true });
    await withTools(project, signal, async (folder) => {
      await run(process.execPath, ['--import', 'tsx', MANIFEST_WRITER], folder, signal);
      const build = [PROGRAM, 'build', '--quiet', '--output-dir', draft];
      await run(process.execPath, build, folder, signal);
    });
    await rm(target, { recursive: true, force: true });
    await rename(draft, target);
  } finally {
    await rm(draft, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * Tools that the project lacks are installed in a throwaway copy of it. Its own `node_modules` is
 * left alone: the server runs from there, and `npm test` may be installing into it meanwhile.
 */
async function withTools(
  project: string,
  signal: AbortSignal | undefined,
  work: (folder: string) => Promise<void>,
): Promise<void> {
  if (hasTools(project)) return work(project);
  const copy = await mkdtemp(path.join(tmpdir(), 'vira-storybook-'));
  try {
    const filter = (file: string): boolean => path.basename(file) !== 'node_modules';
    for (const name of SOURCES) {
      await cp(path.join(project, name), path.join(copy, name), { recursive: true, filter });
    }
    await run('npm', INSTALL, copy, signal);
    await work(copy);
  } finally {
    await rm(copy, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Settles only once the program is gone, so that nothing writes to a folder that is being removed. */
async function run(
  program: string,
  args: string[],
  cwd: string,
  signal?: AbortSignal,
): Promise<void> {
  signal?.throwIfAborted();
  // On Windows npm is a batch file.
  const shell = program === 'npm' && process.platform === 'win32';
  const child = spawn(program, args, {
    cwd,
    shell,
    stdio: 'ignore',
    signal,
    killSignal: 'SIGKILL',
  });
  if (signal && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  // After an error, `close` still comes, with a code that is not 0.
  const code = await new Promise((resolve) => child.on('error', () => {}).on('close', resolve));
  if (code !== 0) throw new Error('Storybook did not build. npm run build:storybook tells why.');
}
