import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { cp, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import project from '../package.json' with { type: 'json' };
import { TAGS } from '../party/tools/package/entries.ts';
import { inProject } from '../party/tools/paths.ts';
import { useArcade } from './testing/arcade.ts';
import { acceptTerms } from './testing/consent.ts';
import { consumer, run } from './testing/consumer.ts';
import { button, play } from './testing/shoot-out.ts';

// For its browser. The games are played on the package's own server.
const { visit } = useArcade();
let folder, installed, tarball, files, server, host;

const inPackage = (file) => path.join(installed, file);
const read = (file) => readFileSync(inPackage(file), 'utf8');
const command = (...args) => [process.execPath, inPackage(project.bin['vira-arcade']), ...args];
const tool = (file, ...args) => [process.execPath, inProject('node_modules', file), ...args];

beforeAll(async () => {
  ({ folder, installed, tarball, files } = await consumer());
  const [node, ...args] = command('serve', '--port', '0');
  const env = { PATH: process.env.PATH, VIRA_ADMIN_TOKEN: crypto.randomUUID() };
  server = spawn(node, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of createInterface(server.stdout)) {
    host = /Play here: +http:..localhost(:\d+)/.exec(line)?.[1].replace(':', 'http://127.0.0.1:');
    if (host) return;
  }
  throw new Error('The installed command did not start.');
}, 240_000);

afterAll(async () => {
  if (server?.kill()) await once(server, 'exit');
  if (folder) await rm(folder, { recursive: true });
});

/** Built for development, where StrictMode does everything twice, and served from an origin of its own. */
async function openExample(name) {
  const root = path.join(folder, name);
  const env = { NODE_ENV: 'development', VITE_VIRA_HOST: host };
  await run(root, tool('vite/bin/vite.js', 'build', '--minify', 'false'), env);
  const site = await preview({ root, configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => site.close());

  const page = await visit('about:blank');
  const heard = { requests: [], sockets: [], errors: [] };
  page.on('request', (it) => heard.requests.push(`${it.method()} ${it.url()}`));
  page.on('websocket', (it) => heard.sockets.push(new URL(it.url()).pathname));
  page.on('console', (it) => it.type() === 'error' && heard.errors.push(it.text()));
  await page.goto(site.resolvedUrls.local[0]);
  return { page, ...heard };
}

test('the installed command serves every part, and keeps its data where it was run', async () => {
  for (const route of ['/', '/arena/', '/admin/', '/embed.js']) {
    expect((await fetch(host + route)).status, route).toBe(200);
  }
  expect(await (await fetch(`${host}/storybook/`)).text()).toContain('npm run build:storybook');
  expect(existsSync(path.join(folder, '.data/secret'))).toBe(true);
  expect(existsSync(inPackage('.data'))).toBe(false);

  expect(await run(folder, command('--version'))).toBe(`${project.version}\n`);
  await expect(run(folder, command('verify', inPackage('package.json')))).rejects.toThrow(
    'not a match log or a run log',
  );
});

test('publint and arethetypeswrong find nothing', async () => {
  const { messages } = await publint({ pkgDir: installed, pack: false, level: 'warning' });
  expect(messages).toEqual([]);

  // Each entry costs seconds. The root leads to nearly every file, and the strict project imports them all.
  const packed = createPackageFromTarballData(readFileSync(tarball));
  const { problems } = await checkPackage(packed, { entrypoints: ['.'] });
  // As its `esm-only` profile does.
  const isOfRequire = (it) => ['node10', 'node16-cjs'].includes(it.resolutionKind);
  expect(problems.filter((it) => !isOfRequire(it))).toEqual([]);
});

test('every entry imports in Node, and adds no window or document', async () => {
  const entries = Object.keys(project.exports).filter((it) => !it.endsWith('.json'));
  const script = `${entries.map((it) => `import '${path.posix.join(project.name, it)}';`).join('')}
    console.log(typeof window, typeof document, Object.keys(await import('vira-arcade')).join())`;
  expect(await run(folder, [process.execPath, '--input-type=module', '--eval', script])).toBe(
    'undefined undefined FusionBoard,JogadasMachine,PenaltyArena\n',
  );
});

test('the manifest describes the three tags, at modules that are there', () => {
  const { modules } = JSON.parse(read(project.customElements));
  expect(modules.map((it) => it.declarations[0].tagName)).toEqual(TAGS);
  for (const { path: file, declarations } of modules) {
    expect(files).toContain(file);
    expect(declarations[0].attributes.map((it) => it.name)).toContain('host');
    expect(declarations[0].events.map((it) => it.name)).toContain('vira-error');
  }
});

test('no host, room or test helper is in what a browser gets, and Lit is not in the modules', () => {
  const ofScript = files
    .filter((it) => /arcade\/site\/.*\.js\.map$/.test(it))
    .flatMap((it) => JSON.parse(read(it)).sources);
  // esbuild names each source in a comment.
  const ofModules = files
    .filter((it) => /^dist\/package\/(chunks\/|(?!command))[^/]+\.js$/.test(it))
    .flatMap((it) => read(it).match(/^\/\/ \S+\.\w+$/gm) ?? []);
  for (const sources of [ofScript, ofModules]) {
    expect(sources).toContainEqual(expect.stringContaining('components/core/game-element.ts'));
    const isOfServer = (it) => /\bparty\/(?!.*rules\/)|\/testing\//.test(it);
    expect(sources.filter(isOfServer)).toEqual([]);
  }
  expect(ofModules.filter((it) => /node_modules\/@?lit/.test(it))).toEqual([]);
});

test('a strict project type-checks the examples, the libraries included, and is told of misuse', async () => {
  const [, script] = /<script setup lang="ts">(.*)<\/script>/s.exec(
    readFileSync(inProject('demo/vue/App.vue'), 'utf8'),
  );
  await writeFile(path.join(folder, 'react/vue-script.ts'), script);
  await cp(inProject('demo/testing/usage.tsx'), path.join(folder, 'react/usage.tsx'));
  const flags = ['--module', 'nodenext', '--skipLibCheck', 'false', '--exactOptionalPropertyTypes'];
  expect(await run(folder, tool('typescript/bin/tsc', '--project', 'react', ...flags))).toBe('');
});

test('React plays the arena in StrictMode as one player, with one socket to each room', async () => {
  const { page, requests, sockets, errors } = await openExample('react');
  await page.getByLabel('Game in English').check();
  await button(page, 'Play online').waitFor();
  await page.getByLabel('Game in English').uncheck();

  await button(page, 'Jogar contra o robô').click();
  await play(page, 'C');
  await page.getByText(/^After kick 1: [01]-[01]$/).waitFor();
  expect(requests.filter((it) => /^POST .*\/api\/sessions?$/.test(it))).toHaveLength(1);
  expect(sockets).toContainEqual(expect.stringContaining('/match/'));
  expect(sockets).toEqual([...new Set(sockets)]);
  expect(errors).toEqual([]);
});

test('Vue plays two games, with fonts from the host and screens fetched on demand', async () => {
  const { page, requests, errors } = await openExample('vue');
  await button(page, 'SORTEAR').click();
  await page.getByText(/^Drawn: \d+$/).waitFor();
  await page.waitForFunction(() =>
    [...document.fonts].some((it) => it.family.includes('Vira') && it.status === 'loaded'),
  );

  const scripts = () => requests.filter((it) => it.endsWith('.js')).length;
  const atFirst = scripts();
  await page.getByLabel('Switch to Dragon Fusion').check();
  await acceptTerms(page);
  await button(page, 'JOGAR').click();
  await page.getByRole('gridcell', { name: 'linha 8, coluna 8' }).waitFor();
  expect(scripts()).toBeGreaterThan(atFirst);
  expect(errors).toEqual([]);

  // A bundle cannot tell where the server is.
  await page.locator('fusion-board').evaluate((it) => (it.host = undefined));
  await page.getByText('There is no host. Set it to the address of the server.').first().waitFor();
});
