import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { version } from '../../package.json';
import { A_WINS, Table } from '../arena/testing/table.ts';
import { Player } from '../fusion/testing/player.ts';
import { link } from '../platform/rules/chain.ts';
import { verifyCommand } from './verify-command.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'vira-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

const { log } = new Table().play(A_WINS);
const entries = log.reduce((all, { at, data }) => [...all, link(all.at(-1), at, data)], []);
const head = entries.at(-1).hash;
const json = JSON.stringify({ matchId: 'demo.one', entries });
const indented = JSON.stringify(JSON.parse(json), null, '\t');

function run(content, ...args) {
  const file = path.join(folder, 'log.json');
  writeFileSync(file, content);
  return verifyCommand([file, ...args]);
}

test('a sound log is verified, with its result and its head', () => {
  const { status, text } = run(json, '--head', ` ${head.toUpperCase()}`);
  expect(status).toBe(0);
  expect(text).toContain(`4-1, seat 0 won by goals\n  Head:    ${head}\nIt is the head`);
});

test('a forced result is verified, and is said to be forced', () => {
  const ruling = link(entries.at(-1), entries.at(-1).at, { type: 'force', verdict: 'seat-1' });
  const { status, text } = run(JSON.stringify({ entries: [...entries, ruling] }));
  expect(status).toBe(0);
  expect(text).toContain('4-1, seat 1 won by ruling\n  Forced:');
});

test.each([
  ['with a BOM', `\uFEFF${json}`],
  ['re-indented, with CRLF', `${indented}\n`.replaceAll('\n', '\r\n')],
  ['as UTF-16', Buffer.from(`\uFEFF${indented}`, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(`\uFEFF${json}`, 'utf16le').swap16()],
])('a log saved %s verifies the same', (_, content) => {
  expect(run(content)).toEqual(run(json));
});

test('a changed entry, or another head, fails with 1', () => {
  expect(run(json.replace('"card":"left"', '"card":"right"'))).toEqual({
    status: 1,
    text: 'FAILED (broken_chain): The hash chain breaks at entry 3.',
  });
  expect(run(json, '--head', '0'.repeat(64))).toMatchObject({ status: 1 });
});

test.each([
  ['There is no file', () => verifyCommand([path.join(folder, 'none.json')])],
  ['There is no file', () => verifyCommand([folder])],
  ['Name one file', () => verifyCommand([])],
  ['is not JSON', () => run('<html>\n</html>')],
  ['is not JSON', () => run('')],
  ['is over 8 MB', () => run(Buffer.alloc(9 * 2 ** 20))],
  ['not a match log', () => run('{"error":{"code":"match_live"}}')],
  ['64 hexadecimal digits', () => run(json, '--head', 'abc')],
])('what cannot be checked gets 2 and one line: %s', (words, attempt) => {
  expect(attempt()).toEqual({ status: 2, text: expect.stringMatching(`^.*${words}.*$`) });
});

test("a run's log is told from a match's, and replayed to its score", async () => {
  const ana = await Player.arrive();
  await ana.playOut();
  const { body } = await ana.guest.http(`/api/runs/${ana.runId}`);
  const { score, tally } = ana.view;
  const file = JSON.stringify(body);
  expect(run(file).status).toBe(0);
  expect(run(file).text).toContain('Run:     stage 1, won');
  expect(run(file).text).toContain(`Moves:   ${tally.moves}\n  Score:   ${score}\n`);
  expect(run(JSON.stringify({ score, entries: body.entries }))).toEqual(run(file));

  expect(run(JSON.stringify({ ...body, score: 1 }))).toEqual({
    status: 1,
    text: `FAILED (wrong_score): The moves score ${score}, not 1.`,
  });
  expect(run(JSON.stringify({ ...body, entries })).text).toContain('not one that a run writes');
  expect(run(file.slice(0, -9))).toEqual({ status: 2, text: expect.stringContaining('cut short') });
});

test('the command gives its version and its help, and refuses an unknown word', () => {
  const cli = fileURLToPath(new URL('cli.mjs', import.meta.url));
  const call = (word) => spawnSync(process.execPath, [cli, word], { encoding: 'utf8' });
  expect(call('--version').stdout).toBe(`${version}\n`);
  expect(call('--help').stdout).toContain('verify FILE [--head HASH]');
  expect(call('check')).toMatchObject({ status: 2, stderr: expect.stringContaining('"check"') });
}, 20_000);
