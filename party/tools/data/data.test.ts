import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as tar from 'tar';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import project from '../../../package.json' with { type: 'json' };
import installed from 'workerd/package.json' with { type: 'json' };
import { backup } from './backup.ts';
import { Changes } from './changes.ts';
import { sweepAtStart, sweepRunning } from './janitor.ts';
import { dial, offerPauses, whilePaused } from './pause-socket.ts';
import { CAN_PAUSE, Pauser } from './pause.ts';
import { restore } from './restore.ts';

const PAGE = 'x'.repeat(4096);
const room = (n: number, part = '') => `rooms/player/${String(n).padStart(64, '0')}.sqlite${part}`;

let home: string, data: string, file: string, restored: string;
const leftovers: (() => unknown)[] = [];

beforeEach(() => {
  home = fs.mkdtempSync(path.join(tmpdir(), 'vira-backup-'));
  // Longer than the path of a socket may be.
  data = path.join(home, 'data'.repeat(30));
  [file, restored] = [path.join(home, 'saved.tar.gz'), path.join(home, 'new/data')];
  write({ [room(1)]: PAGE + PAGE, [room(1, '-wal')]: 'log', secret: 'ours' });
});

afterEach(async () => {
  for (const undo of leftovers.splice(0)) await undo();
  fs.rmSync(home, { recursive: true });
});

function write(files: Record<string, string>, folder = data) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

function read(folder: string): Record<string, string> {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((it) => [it, fs.readFileSync(path.join(folder, it), 'utf8')]),
  );
}

const modeOf = (...parts: string[]) => fs.statSync(path.join(...parts)).mode & 0o777;

/** Stands in for workerd. It runs a shell script in the data folder, which says when it is ready. */
async function running(script: string): Promise<ChildProcess> {
  const child = spawn('/bin/sh', ['-c', script], { cwd: data });
  leftovers.push(() => child.kill('SIGKILL') && once(child, 'exit'));
  await once(child.stdout, 'data');
  return child;
}

const ECHO = 'echo; while read -r word; do echo "$word"; done';
const answers = (child: ChildProcess) => child.stdin.write('?\n') && once(child.stdout, 'data');

async function offer(child: ChildProcess, longestMs?: number): Promise<Pauser> {
  const pauser = new Pauser(child, longestMs);
  leftovers.push(await offerPauses(data, pauser));
  return pauser;
}

test('workerd is pinned to one version, which is the one installed', () => {
  expect(project.dependencies.workerd).toBe(installed.version);
});

describe('an archive', () => {
  test('gives back the rooms and the secrets, to their owner alone', async () => {
    const kept = read(data);
    write({ [room(1, '-shm')]: 'an index', 'notes.txt': 'not ours' });
    expect((await backup(data, file)).pausedMs).toBeUndefined();
    await restore(restored, file);
    expect(read(restored)).toEqual(kept);
    const modes = [file, restored, `${restored}/secret`, `${restored}/${room(1)}`];
    expect(modes.map((it) => modeOf(it))).toEqual([0o600, 0o700, 0o600, 0o600]);
    expect(fs.readdirSync(home)).toHaveLength(3);
  });

  test('replaces no file, and needs a data folder', async () => {
    fs.writeFileSync(file, "yesterday's");
    await expect(backup(data, file)).rejects.toThrow('never replaces');
    await expect(backup(home, `${file}2`)).rejects.toThrow('is not a data folder');
    expect(fs.readFileSync(file, 'utf8')).toBe("yesterday's");
  });

  test('is not restored over anything', async () => {
    await backup(data, file);
    write({ secret: 'theirs' }, restored);
    await expect(restore(restored, file)).rejects.toThrow('is not empty');
    expect(read(restored)).toEqual({ secret: 'theirs' });
  });

  /** Packs it again after a change to what it holds. */
  const repack = (change: (folder: string) => void) => () => {
    const cwd = fs.mkdtempSync(path.join(home, 'open-'));
    tar.extract({ file, cwd, sync: true });
    change(cwd);
    tar.create({ file, cwd, sync: true, gzip: true }, fs.readdirSync(cwd));
  };
  const stating = (changes: object) =>
    repack((folder) => {
      const manifest = JSON.parse(read(folder)['manifest.json']);
      write({ 'manifest.json': JSON.stringify({ ...manifest, ...changes }) }, folder);
    });
  const linked = (folder: string) => {
    fs.rmSync(`${folder}/secret`);
    fs.symlinkSync(`${data}/secret`, `${folder}/secret`);
  };

  test.each([
    ['cut short', () => fs.truncateSync(file, fs.statSync(file).size >> 1), 'damaged'],
    ['that is some other file', () => fs.writeFileSync(file, PAGE), 'damaged'],
    ['that is empty', () => fs.writeFileSync(file, ''), 'damaged'],
    ['with a changed room', repack((it) => write({ [room(1)]: PAGE }, it)), 'fails its checksum'],
    ['with a room gone', repack((it) => fs.rmSync(`${it}/${room(1)}`)), 'is missing'],
    ['with a room added', repack((it) => write({ [room(2)]: PAGE }, it)), 'not in its manifest'],
    ['with a link in it', repack(linked), '"secret" is missing'],
    ['with no manifest', repack((it) => fs.rmSync(`${it}/manifest.json`)), 'cannot be read'],
    ['of a later format', stating({ format: 2, files: [] }), 'newer Vira Arcade: its format is 2'],
    ['of a later version', stating({ version: '100.0.0' }), 'its version is 100.0.0'],
    ['of a later workerd', stating({ workerd: '1.30000101.0' }), 'its workerd is 1.30000101.0'],
  ])('%s is refused, and nothing is left', async (_, spoil, message) => {
    await backup(data, file);
    spoil();
    await expect(restore(restored, file)).rejects.toThrow(message);
    expect(fs.existsSync(path.dirname(restored))).toBe(false);
  });
});

describe.runIf(CAN_PAUSE)('the changes to a folder', () => {
  function follow(mostInATurn?: number): Changes {
    const changes = new Changes(data, mostInATurn);
    leftovers.push(() => changes.close());
    return changes;
  }

  test('are the files written, made and removed since they were last taken', async () => {
    write({ [room(2)]: PAGE });
    const changes = follow();
    write({ [room(1)]: PAGE, [room(3)]: PAGE, [room(3, '-shm')]: 'an index' });
    fs.rmSync(path.join(data, room(1, '-wal')));
    expect(await changes.take()).toEqual(new Set([room(1), room(3), room(1, '-wal')]));
    expect(await changes.take()).toEqual(new Set());
  });

  test('are unknown after so many at once that the kernel may have dropped some', async () => {
    const changes = follow(10);
    for (let n = 0; n < 10; n++) write({ [room(n)]: PAGE });
    expect(await changes.take()).toBeUndefined();
    write({ [room(1)]: PAGE });
    expect(await changes.take()).toEqual(new Set([room(1)]));
  });

  test('are unknown for good once a party has a new folder', async () => {
    const changes = follow();
    write({ [room(1).replace('player', 'match')]: PAGE });
    expect([await changes.take(), await changes.take()]).toEqual([undefined, undefined]);
  });
});

describe.runIf(CAN_PAUSE)('beside a running server', () => {
  const ROOMS = Array.from({ length: 40 }, (_, n) => room(100 + n));
  /** Writes each number to every room in turn, in place, so that no size tells of a change. */
  const COUNT = `n=1000000; while :; do
    for room in ${ROOMS.join(' ')}; do echo $n 1<>$room; done
    [ $n = 1000000 ] && echo; n=$((n + 1)); done`;

  test('a backup has every room as it was at one instant', async () => {
    await offer(await running(COUNT));
    expect((await backup(data, file)).pausedMs).toBeGreaterThan(0);
    await restore(restored, file);
    const files = read(restored);
    const counts = ROOMS.map((name) => Number(files[name]));
    expect(counts).toEqual(counts.toSorted((a, b) => b - a));
    expect(counts[0] - counts.at(-1)).toBeLessThanOrEqual(1);
  });

  test('a restore and a second server keep out', async () => {
    await backup(data, file);
    await offer(await running(ECHO));
    await expect(restore(data, file)).rejects.toThrow('A server is using');
    await expect(sweepAtStart(data)).rejects.toThrow('A server is using');
  });

  test('the server goes on when a backup dies in the pause', async () => {
    const server = await running(ECHO);
    await offer(server, 2 ** 30);
    const line = await dial(data);
    line.write('pause\n');
    await once(line, 'data');
    expect(fs.readFileSync(`/proc/${server.pid}/status`, 'utf8')).toContain('T (stopped)');
    line.destroy();
    await answers(server);
  });

  test('a backup that hangs is failed, and the server goes on without it', async () => {
    const server = await running(ECHO);
    await offer(server, 300);
    const hung = whilePaused(await dial(data), () => answers(server));
    await expect(hung).rejects.toThrow('went on before the copy was made');
  });
});

describe('the janitor', () => {
  const EMPTY = {
    [room(2)]: PAGE,
    [room(3)]: PAGE,
    [room(3, '-wal')]: '',
    [room(3, '-shm')]: PAGE,
  };

  beforeEach(() => {
    // After a crash, all that a new room had is in its log. So are a new party's alarms.
    write({ [room(4)]: PAGE, [room(4, '-wal')]: 'a record', 'rooms/player/metadata.sqlite': PAGE });
  });

  test('takes the rooms of one page and no log, and nothing else', async () => {
    const kept = read(data);
    write(EMPTY);
    expect(await sweepAtStart(data)).toBe(2);
    expect(read(data)).toEqual(kept);
  });

  test.runIf(CAN_PAUSE)('leaves one that is open, or was written since it looked', async () => {
    write({ [room(5)]: PAGE, [room(6)]: PAGE + PAGE });
    const kept = read(data);
    write({ ...EMPTY, [room(6)]: PAGE });
    const server = await running(`exec 3<${room(5)}; ${ECHO}`);
    const pauser = new Pauser(server);
    const during = pauser.during.bind(pauser);
    pauser.during = (work) => (write({ [room(6)]: PAGE + PAGE }), during(work));
    expect(await sweepRunning(data, server.pid, pauser)).toBe(2);
    expect(read(data)).toEqual(kept);
    await answers(server);
  });
});
