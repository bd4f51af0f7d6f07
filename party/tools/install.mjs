// Runs before the npm scripts, with nothing but Node, and installs and generates what a fresh clone lacks.
// `--production` leaves the development tools out, which makes the first start much quicker.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../../', import.meta.url);
const production = process.argv.includes('--production');

/**
 * @typedef {Record<string, string>} Versions
 * @typedef {{ version?: string, dependencies?: Versions, devDependencies?: Versions }} Manifest
 * @param {string} path
 * @returns {(Manifest & { packages?: Record<string, Manifest> }) | undefined}
 */
function read(path) {
  const file = new URL(path, root);
  // oxlint-disable-next-line typescript/no-unsafe-return -- JSON has no type to check
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

const project = read('package.json');
const locked = read('package-lock.json')?.packages;
const wanted = {
  ...project?.dependencies,
  ...read('party/tools/bundled/package.json')?.dependencies,
  ...(production ? {} : project?.devDependencies),
};
const lacking = Object.keys(wanted).some(
  (name) =>
    read(`node_modules/${name}/package.json`)?.version !==
    locked?.[`node_modules/${name}`]?.version,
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
  const hasTools = read('node_modules/vitest/package.json') !== undefined;
  const tools = production && !hasTools ? '--omit=dev' : '--include=dev';
  console.error('Installing dependencies…');
  // `npm pack --dry-run` would otherwise hand its flag down.
  run(`npm ci ${tools} --no-dry-run --no-audit --no-fund`);
}
run('node --import tsx party/tools/generate.ts');
