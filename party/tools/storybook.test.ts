import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { buildStorybook } from './storybook.ts';

const PROGRAM = 'node_modules/storybook/dist/bin/dispatcher.js';
let root, places;

function write(file, text) {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), text, { mode: 0o755 });
}

/** Stands in for npm, whose real install takes a minute. */
const npmDoes = (script) => write('bin/npm', `#!${process.execPath}\n${script}`);
const listed = (folder) => readdirSync(path.join(root, folder));

beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), 'vira-clone-'));
  places = { project: path.join(root, 'clone'), target: path.join(root, 'clone/dist/storybook') };
  for (const name of ['.storybook', 'components', 'demo', 'stories'])
    write(`clone/${name}/a`, name);
  for (const name of ['package', 'package-lock', 'tsconfig']) write(`clone/${name}.json`, '{}');
  write('clone/party/tools/package/write-manifest.ts', '');
  mkdirSync(path.join(root, 'tmp'));
  vi.stubEnv('TMPDIR', path.join(root, 'tmp'));
  vi.stubEnv('PATH', path.join(root, 'bin'));
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true });
});

test('a clone without the tools gets a build, and keeps none of them', async () => {
  const loader = `require('module').register('data:text/javascript,export const load = () => ({ format: "module", source: "", shortCircuit: true })')`;
  write('tools/node_modules/tsx/index.js', loader);
  write(
    `tools/${PROGRAM}`,
    `fs = require('fs'); fs.cpSync('stories/a', process.argv.at(-1) + '/index.html')`,
  );
  npmDoes(
    `require('fs').cpSync(${JSON.stringify(path.join(root, 'tools'))}, '.', { recursive: true })`,
  );

  await buildStorybook(undefined, places);
  expect(readFileSync(path.join(places.target, 'index.html'), 'utf8')).toBe('stories');
  expect(listed('clone/dist')).toEqual(['storybook']);
  expect(existsSync(path.join(places.project, 'node_modules'))).toBe(false);
  expect(listed('tmp')).toEqual([]);
});

test.each([
  ['fails', () => npmDoes('process.exit(1)')],
  ['is missing', () => {}],
])('if npm %s, it says what to run and leaves nothing', async (_, arrange) => {
  arrange();
  await expect(buildStorybook(undefined, places)).rejects.toThrow('npm run build:storybook');
  expect([...listed('tmp'), ...listed('clone/dist')]).toEqual([]);
});

test('stopping the server ends the install, and leaves nothing', async () => {
  const listener = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void listener.close());
  await once(listener, 'listening');
  npmDoes(`process.on('SIGTERM', () => {});
    require('net').connect(${listener.address().port}, '127.0.0.1').write(String(process.pid))`);

  const ended = new AbortController();
  const building = buildStorybook(ended.signal, places);
  const [socket] = await once(listener, 'connection');
  const [pid] = await once(socket, 'data');
  ended.abort();
  await expect(building).rejects.toThrow('did not build');
  expect(() => process.kill(Number(pid), 0)).toThrow('ESRCH');
  expect([...listed('tmp'), ...listed('clone/dist')]).toEqual([]);
});
