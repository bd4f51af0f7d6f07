import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { partnerToken } from '../party/identity/testing/sign-in.ts';
import { DAY_MS } from '../party/platform/rules/time.ts';
import facts from '../party/testing/fixtures/folder-1.json';
import { LivePlayer } from '../party/testing/live/player.ts';
import { eventually, LiveServer } from '../party/testing/live/server.ts';
import { backup } from '../party/tools/data/backup.ts';
import { restore } from '../party/tools/data/restore.ts';
import { inProject } from '../party/tools/paths.ts';

let home: string, server: LiveServer;
const inHome = (name: string) => path.join(home, name);

async function start(folder: string, now: number): Promise<void> {
  await server?.served.stop('SIGKILL');
  server = await LiveServer.start(inject('built'), inHome(folder), now);
}

const ana = async (now: number) =>
  LivePlayer.arrive(server, 'demo', await partnerToken({}, { now }));

const vira = (folder: string, ...words: string[]) =>
  promisify(execFile)(process.execPath, [inProject('party/tools/cli.mjs'), ...words], {
    env: { ...process.env, VIRA_DATA: inHome(folder) },
  });

const roomsOf = async (folder: string, party: string) =>
  (await readdir(inHome(`${folder}/rooms/${party}`))).filter((it) => /^\w{64}\.sqlite$/.test(it));

/** A room that has deleted all that it had leaves one page and no log. */
function isEmptied(room: string): boolean {
  const sizeOf = (end) =>
    statSync(inHome(`third/rooms/${room}${end}`), { throwIfNoEntry: false })?.size;
  return sizeOf('') === 4096 && !sizeOf('-wal');
}

beforeAll(async () => {
  home = await mkdtemp(path.join(tmpdir(), 'vira-data-'));
  await restore(inHome('first'), inProject('party/testing/fixtures/folder-1.tar.gz'));
  await start('first', facts.at);
  // Its end would otherwise change the books between two looks at them.
  const bia = new LivePlayer(server, facts.bia);
  await (await bia.join('match', facts.liveMatch)).send({ type: 'match.resign' });
  for (const it of [await ana(facts.at), bia])
    await eventually(async () => !(await it.me()).arena.liveMatch);
});

afterAll(async () => {
  await server.served.stop();
  await rm(home, { recursive: true });
});

const books = () =>
  Promise.all([
    new LivePlayer(server, facts.bia).export().then(({ holdings, ledger }) => [holdings, ledger]),
    server.admin(`/demo/players/${facts.ana}/ledger`),
    server
      .admin(`/demo/players/${facts.ana}`)
      .then(({ holdings, progress }) => [holdings.vira, progress.stagesWon]),
    server.call(`/api/matches/${facts.finishedMatch}`),
  ]);

test('a backup taken amid payments has each of them whole, and the rest as it was', async () => {
  const before = await books();
  const buyers = await Promise.all([1, 2, 3].map(() => LivePlayer.arrive(server)));
  await Promise.all(buyers.map((it) => it.prepare()));
  const paid: string[] = [];
  let isOver = false;
  const paying = buyers.map(async (buyer) => {
    for (let n = 0; n < 8 && !isOver; n++) {
      const orderId = await buyer.order();
      await buyer.pay(orderId);
      paid.push(orderId);
    }
  });
  const acknowledged = await eventually(() => paid.length >= 3 && [...paid]);
  const { pausedMs } = await backup(inHome('first'), inHome('running.tar.gz'));
  isOver = true;
  await Promise.all(paying);
  expect(pausedMs).toBeGreaterThan(0);

  expect((await vira('second', 'restore', inHome('running.tar.gz'))).stdout).toMatch(
    /^Restored \d+ rooms/,
  );
  await start('second', facts.at + 10_000);
  expect(await books()).toEqual(before);

  const credits = async () => {
    const exports = buyers.map(({ session }) => new LivePlayer(server, session).export());
    const entries = (await Promise.all(exports)).flatMap(({ ledger }) => ledger);
    return entries.filter(({ reason }) => reason === 'pix.credit').map(({ ref }) => ref);
  };
  const approved = async () =>
    (await server.admin('/demo/orders?status=paid')).rows
      .filter(({ playerId }) => playerId !== facts.ana)
      .map(({ id }) => id);
  expect(await credits()).toEqual(expect.arrayContaining(acknowledged));
  // A letter that was on its way is still in an outbox.
  await eventually(
    async () => String((await credits()).sort()) === String((await approved()).sort()),
  );
});

let runFile: string;

test('a backup of a stopped server keeps its alarms: a run that nobody opens is abandoned on time', async () => {
  // The fixture's own alarms are on the real clock, so this run is a new one.
  const others = await roomsOf('second', 'run');
  const runner = await LivePlayer.arrive(server);
  await runner.prepare();
  const { runId } = await runner.command({ type: 'fusion.start', stage: 1 });
  await (await runner.join('run', runId)).latest('view');
  [runFile] = (await roomsOf('second', 'run')).filter((it) => !others.includes(it));
  await server.served.stop('SIGKILL');
  expect((await backup(inHome('second'), inHome('stopped.tar.gz'))).pausedMs).toBeUndefined();
  await restore(inHome('third'), inHome('stopped.tar.gz'));

  await start('third', facts.at + DAY_MS / 24);
  const liveRun = async () => (await new LivePlayer(server, runner.session).me()).fusion.liveRun;
  expect(await liveRun()).toMatchObject({ runId });
  await server.moveClock(facts.at + 8 * DAY_MS);
  await eventually(async () => !(await liveRun()));
});

test('idle visitors, finished runs and rooms that never were leave no file, and the books stay', async () => {
  const rooms = () => Promise.all(['player', 'match', 'partner'].map((it) => roomsOf('third', it)));
  const kept = await rooms();
  const [looker, entrant] = [await LivePlayer.arrive(server), await LivePlayer.arrive(server)];
  await looker.me();
  await entrant.command({ type: 'consent.accept' });
  await entrant.command({ type: 'home.enter' });
  await expect(server.call(`/api/matches/demo.${'0'.repeat(32)}`)).rejects.toThrow('not_found');
  await expect(LivePlayer.arrive(server, 'nobody')).rejects.toThrow('unknown_partner');
  const visitors = (await roomsOf('third', 'player')).filter((it) => !kept[0].includes(it));
  expect(visitors).toHaveLength(2);

  // The looker's room looks empty, but workerd has it open.
  await server.served.sweep();
  await looker.command({ type: 'consent.accept' });
  await start('third', facts.at + 9 * DAY_MS);
  expect((await new LivePlayer(server, looker.session).me()).standing.hasConsent).toBe(true);

  await server.moveClock(facts.at + 45 * DAY_MS);
  const doomed = [...visitors.map((it) => `player/${it}`), `run/${runFile}`];
  await eventually(() => doomed.every(isEmptied));
  // A kill may come before workerd has struck a room's last alarm. That rings again, and leaves an
  // empty file for the next sweep.
  const afterRestart = async () => {
    await start('third', facts.at + 45 * DAY_MS);
    return [await rooms(), await roomsOf('third', 'run')];
  };
  await expect.poll(afterRestart).toEqual([kept, expect.not.arrayContaining([runFile])]);

  const { entries } = await server.call(`/api/matches/${facts.finishedMatch}`);
  expect(entries.at(-1).hash).toBe(facts.head);
  const { ledger } = await (await ana(facts.at + 45 * DAY_MS)).export();
  expect(ledger.slice(0, facts.ledger.length)).toMatchObject(facts.ledger);
});
