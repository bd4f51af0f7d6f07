import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { inProject } from '../party/tools/paths.ts';
import { useArcade } from './testing/arcade.ts';
import { codeBlocks } from './testing/code-blocks.ts';
import { button, play, stacks } from './testing/shoot-out.ts';

const arcade = useArcade();

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** The reader's folder, with every block of the guide saved in it. */
async function followGuide(port) {
  const folder = await mkdtemp(path.join(tmpdir(), 'vira-guide-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await symlink(inProject('node_modules'), path.join(folder, 'node_modules'));
  const blocks = await codeBlocks('guide.md');
  // A new block must join this list, and be run below.
  expect(Object.keys(blocks).join(' ')).toBe(
    'hello.html setup.mjs token.mjs index.html game.js webhook.mjs server.mjs',
  );
  const ports = { 1999: new URL(arcade.url).port, 3000: port };
  for (const [name, code] of Object.entries(blocks)) {
    await writeFile(
      path.join(folder, name),
      code.replace(/1999|3000/g, (it) => ports[it]),
    );
  }
  return folder;
}

test("the guide's blocks give a themed game, a sign-in, an event and a webhook", async () => {
  const port = await freePort();
  const cwd = await followGuide(port);

  const hello = await arcade.visit(pathToFileURL(path.join(cwd, 'hello.html')).href);
  const paint = (it) => getComputedStyle(it).background;
  expect(await button(hello, 'Jogar online').evaluate(paint)).toContain('rgb(255, 138, 61)');
  await button(hello, 'Jogar contra o robô').click();
  await stacks(hello).first().waitFor();
  await hello.close();

  await promisify(execFile)(process.execPath, ['setup.mjs', arcade.token], { cwd });
  const server = spawn(process.execPath, ['server.mjs'], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  let printed = '';
  server.stdout.on('data', (text) => (printed += text));
  await expect.poll(() => printed).toContain('Open');

  const site = `http://localhost:${port}`;
  const page = await arcade.visit('about:blank');
  const complaints = [];
  page.on(
    'console',
    (it) => it.type() === 'error' && !/404/.test(it.text()) && complaints.push(it.text()),
  );
  await page.goto(site);
  await page.getByRole('button', { name: /^Carteira: / }).waitFor();
  await button(page, 'Jogar contra o robô').click();
  await play(page, 'E');
  await page
    .getByText(/^Você \d, .*\d\.$/)
    .first()
    .waitFor({ state: 'attached' });
  await stacks(page).first().waitFor();
  await page.locator('arena-match').dispatchEvent('resign');
  await expect
    .poll(() => page.locator('body > output').textContent())
    .toMatch(/^Você \d × \d Rival$/);
  await expect.poll(() => printed).toMatch(/match\.ended user-1 \w+/);
  expect(complaints).toEqual([]);

  const forged = await fetch(`${site}/webhooks`, {
    method: 'POST',
    body: '{"type":"match.ended"}',
  });
  expect(forged.status).toBe(400);
});
