// Runs before the npm scripts, with nothing but Node, and installs and generates what a fresh clone lacks.
// `--production` leaves the development tools out, which makes the first start much quicker.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../../', import.meta.url);
const production = process.argv.includes('--production');

/**
 * @typedef {Record<string, string>} Versions
 * @typedef {{ version: string, dependencies: Versions, devDependencies: Versions }} Manifest
 * @param {string} folder
 * @returns {Manifest | undefined}
 */
function manifestOf(folder) {
  const file = new URL(`${folder}package.json`, root);
  // oxlint-disable-next-line typescript/no-unsafe-return -- JSON has no type to check
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

const project = manifestOf('');
const wanted = { ...project?.dependencies, ...(production ? {} : project?.devDependencies) };
const lacking = Object.entries(wanted).some(
  ([name, version]) => manifestOf(`node_modules/${name}/`)?.version !== version,
);

/** @param {string} command Its output goes to stderr, so that a command's own JSON stays clean. */
function run(command) {
  const { status } = spawnSync(command, {
    cwd: fileURLToPath(root),
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

if (lacking) {
  const hasTools = manifestOf('node_modules/vitest/') !== undefined;
  console.error('Installing dependencies…');
  run(`npm ci ${production && !hasTools ? '--omit=dev' : '--include=dev'} --no-audit --no-fund`);
}
run('node --import tsx party/tools/generate.ts');
