// Runs before the npm scripts, with nothing but Node, and installs what a fresh clone lacks.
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
  // eslint-disable-next-line @typescript-eslint/no-unsafe-return -- JSON has no type to check
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

const project = manifestOf('');
const wanted = { ...project?.dependencies, ...(production ? {} : project?.devDependencies) };
const lacking = Object.entries(wanted).some(
  ([name, version]) => manifestOf(`node_modules/${name}/`)?.version !== version,
);

if (lacking) {
  const hasTools = manifestOf('node_modules/vitest/') !== undefined;
  const scope = production && !hasTools ? '--omit=dev' : '--include=dev';
  console.error('Installing dependencies…');
  // npm's output goes to stderr, so that a command's own JSON stays clean.
  const { status } = spawnSync(`npm ci ${scope} --no-audit --no-fund`, {
    cwd: fileURLToPath(root),
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  process.exitCode = status ?? 1;
}
