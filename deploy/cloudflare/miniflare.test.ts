// Wrangler's dry run, and then what it would have uploaded, on Miniflare, as wrangler.json describes it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { Miniflare } from 'miniflare';
import { A_WINS, cardsOf } from '../../party/arena/testing/table.ts';
import { RATES } from '../../party/platform/limits.ts';
import { firstBrokenLink } from '../../party/platform/rules/chain.ts';
import { KEPT } from '../../party/platform/rules/kept.ts';
import { serve } from '../../party/tools/serve.ts';

const here = (file) => path.join(import.meta.dirname, file);
const folder = mkdtempSync(path.join(tmpdir(), 'vira-cloudflare-'));
const upload = path.join(folder, 'upload');
const secrets = {
  VIRA_SECRET: randomBytes(32).toString('hex'),
  VIRA_ADMIN_TOKEN: randomBytes(32).toString('hex'),
};
const OPERATOR = secrets.VIRA_ADMIN_TOKEN;
const PAGE = 'https://acme.example';

Object.assign(process.env, {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  // The banner is what looks for a newer version.
  WRANGLER_HIDE_BANNER: 'true',
  XDG_CONFIG_HOME: path.join(folder, 'config'),
});

let miniflare, origin;

/** The rooms get an isolate of their own, so that they share no memory with the API, as in the cloud. */
async function start(...before) {
  const { unstable_getMiniflareWorkerOptions } = await import('wrangler');
  const { workerOptions } = unstable_getMiniflareWorkerOptions(here('wrangler.json'));
  const worker = {
    ...workerOptions,
    modulesRoot: upload,
    modules: [...before, { type: 'ESModule', path: path.join(upload, 'worker.js') }],
    bindings: { ...workerOptions.bindings, ...secrets, VIRA_LOG: 'warn' },
    outboundService: () => new Response(null, { status: 502 }),
  };
  const durableObjects = Object.fromEntries(
    Object.entries(worker.durableObjects).map(([name, it]) => [
      name,
      { ...it, scriptName: 'rooms' },
    ]),
  );
  miniflare = new Miniflare({
    host: '127.0.0.1',
    cf: false,
    durableObjectsPersist: path.join(folder, 'rooms'),
    workers: [
      { ...worker, name: 'api', durableObjects },
      { ...worker, name: 'rooms', assets: undefined },
    ],
  });
  ({ origin } = await miniflare.ready);
}

before(async () => {
  const wrangler = here('node_modules/wrangler/wrangler-dist/cli.js');
  const args = [
    '--import',
    '../../party/tools/cloudflare/offline.mjs',
    wrangler,
    'deploy',
    '--dry-run',
    '--outdir',
    upload,
  ];
  execFileSync(process.execPath, args, { cwd: here('.'), stdio: 'inherit' });
  await start();
});

after(async () => {
  await miniflare?.dispose();
  rmSync(folder, { recursive: true });
});

async function api(address, token, body, method = body ? 'POST' : 'GET') {
  const headers = {
    'Idempotency-Key': crypto.randomUUID(),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const response = await fetch(origin + address, { method, headers, body: JSON.stringify(body) });
  return response.json();
}

/** For what letters bring, a moment after the answer. */
async function until(look) {
  for (let tries = 0; tries < 200; tries++) {
    const seen = await look();
    if (seen) return seen;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  assert.fail(`This never came true: ${look}`);
}

async function connect(party, room, token) {
  const pass = token ? await api('/api/tickets', token, { party, room }) : { room };
  const url = `${origin}/parties/${party}/${pass.room}?ticket=${pass.ticket}`;
  const { webSocket: socket } = await miniflare.dispatchFetch(url, {
    headers: { Upgrade: 'websocket' },
  });
  const frames = [];
  let seq = 0;
  socket.addEventListener('message', ({ data }) => frames.push(JSON.parse(data)));
  socket.accept();
  const hear = async (matches) => {
    while (!frames.some(matches))
      await once(socket, 'message', { signal: AbortSignal.timeout(20_000) });
    return frames.findLast(matches);
  };
  await hear(({ type }) => type === 'ready');
  return {
    hear,
    async send(intent) {
      socket.send(JSON.stringify({ seq: ++seq, ...intent }));
      assert.equal((await hear((frame) => frame.seq === seq)).error, undefined);
    },
  };
}

const filesIn = (root) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)));

test('the upload is the bundle that one machine runs, byte for byte', () => {
  assert.deepEqual(filesIn(upload).sort(), ['README.md', 'worker.js']);
  assert.ok(
    readFileSync(path.join(upload, 'worker.js')).equals(readFileSync(here('dist/worker.js'))),
  );
});

test('it comes up with the demo partner closed, and Pix off', async () => {
  assert.equal((await api('/api/session', '', { partner: 'demo' })).error.code, 'unknown_partner');
  const partner = { origins: [PAGE] };
  assert.equal((await api('/api/admin/partners/acme', OPERATOR, partner, 'PUT')).error, undefined);
  const { token } = await api('/api/session', '', { partner: 'acme' });
  assert.equal((await api('/api/me', token)).switches.pix, false);
});

test('every kind of file, and a frame, has the headers that one machine gives it', async (t) => {
  const options = { port: 0, address: '127.0.0.1', data: path.join(folder, 'data'), env: secrets };
  const machine = await serve({ ...options, built: here('dist'), outbound: 'local' });
  t.after(() => machine.stop());
  const files = filesIn(here('dist/site')).filter((file) => !/^_headers$|\.(br|gz)$/.test(file));
  assert.ok(files.includes('embed.js') && files.includes('admin/index.html'));
  const kinds = new Map(files.map((file) => [path.dirname(file) + path.extname(file), file]));
  for (const file of [...kinds.values(), '%61dmin/']) {
    const [ours, theirs] = await Promise.all(
      [`http://127.0.0.1:${machine.port}`, origin].map((at) => fetch(`${at}/${file}`)),
    );
    assert.equal(await theirs.text(), await ours.text(), file);
    for (const [name, value] of ours.headers) {
      if (/^(content-(encoding|length|type)|transfer-encoding|vary|etag|date)$/.test(name))
        continue;
      assert.equal(theirs.headers.get(name), value, `${name} of ${file}`);
    }
  }
  const frame = await fetch(`${origin}/frame/arena?partner=acme`);
  assert.match(
    frame.headers.get('Content-Security-Policy'),
    /frame-ancestors[^;]* https:\/\/acme\.example/,
  );
});

test('a match is played, settled and listed, and outlives a restart in its middle', async () => {
  const players = [];
  for (const _ of 'ab') players.push(await api('/api/session', '', { partner: 'acme' }));
  const everyone = (act) => Promise.all(players.map(({ token }) => act(token)));
  const [{ matchId }] = await everyone(async (token) => {
    const lobby = await connect('lobby', 'acme.classic', token);
    await lobby.send({ type: 'match.create', opponent: 'human' });
    return lobby.hear(({ type }) => type === 'match.create');
  });

  let seats = await everyone((token) => connect('match', matchId, token));
  let [mover] = seats;
  for (const [played, card] of cardsOf(A_WINS).entries()) {
    if (played === 10) {
      await miniflare.dispose();
      await start();
      seats = await everyone((token) => connect('match', matchId, token));
      [mover] = seats;
    }
    // A move's answer comes after its view, so whoever moved last is up to date.
    const { view } = await mover.hear(({ view }) => view?.clock);
    if (view.clock.seat !== view.you.seat) mover = seats.find((seat) => seat !== mover);
    await mover.send({ type: 'turn.play', turn: view.turn, card });
  }

  const { entries } = await api(`/api/matches/${matchId}`, '');
  assert.ok(entries.length > 20);
  assert.equal(firstBrokenLink(entries), -1);
  await everyone((token) => until(async () => !(await api('/api/me', token)).arena.liveMatch));
  const row = await until(async () => {
    const { rows } = await api('/api/admin/partners/acme/matches', OPERATOR);
    return rows.find(({ outcome }) => outcome);
  });
  assert.deepEqual([row.matchId, row.seats.map(({ goals }) => goals).sort()], [matchId, [1, 4]]);
  await until(
    async () => (await api('/api/leaderboards/arena-classic?partner=acme', '')).total === 2,
  );
});

test('Jogadas and the lobby store nothing, though their classes have storage', async () => {
  await (await connect('jogadas', 'acme.tab')).send({ type: 'jogadas.draw', mode: 'turbo' });
  const rooms = path.join(folder, 'rooms');
  // SQLite gets this table with a room's first key.
  const holdsKeys = (file) => readFileSync(path.join(rooms, file)).includes('_cf_KV');
  const stores = (party) =>
    filesIn(rooms).some((file) => file.startsWith(`rooms-${party}/`) && holdsKeys(file));
  assert.deepEqual(['match', 'jogadas', 'lobby'].map(stores), [true, false, false]);
});

test('new guests are limited by the address that Cloudflare names, and others still get in', async () => {
  const statusFor = async (address) => {
    const init = {
      method: 'POST',
      headers: { 'CF-Connecting-IP': address },
      body: '{"partner":"acme"}',
    };
    const response = await fetch(`${origin}/api/session`, init);
    await response.text();
    return response.status;
  };
  const { burst } = RATES.guests;
  let admitted = 0;
  while (admitted < 2 * burst && (await statusFor('203.0.113.1')) < 300) admitted++;
  assert.ok(admitted >= burst && admitted < 2 * burst, `${admitted} were let in`);
  assert.ok((await statusFor('203.0.113.2')) < 300);
});

/** Lets the test ring a player's alarm at an instant to come, and see what the room then holds. */
const LATER = `
  import { player as Real } from './worker.js';
  export * from './worker.js';
  export { default } from './worker.js';
  export class player extends Real {
    constructor(state, env) { super(state, env); this.storage = state.storage; }
    async fetch(request) {
      if (!request.url.endsWith('/ring')) return super.fetch(request);
      const at = await this.storage.getAlarm();
      Date.now = () => at;
      await this.alarm();
      return Response.json({ at, keys: (await this.storage.list()).size, alarm: await this.storage.getAlarm() });
    }
  }`;

test('a guest who never comes back is deleted by their own alarm, with no janitor', async () => {
  const { token, playerId } = await api('/api/session', '', { partner: 'acme' });
  await miniflare.dispose();
  await start({ type: 'ESModule', path: path.join(upload, 'later.js'), contents: LATER });
  assert.ok((await api('/api/me/commands', token, { type: 'consent.accept' })).me);
  const players = await miniflare.getDurableObjectNamespace('player', 'rooms');
  const room = players.get(players.idFromName(`acme.${playerId}`));
  const rings = [];
  await until(async () => {
    rings.push(await (await room.fetch('http://room/ring')).json());
    return rings.at(-1).alarm === null;
  });
  assert.equal(rings.at(-1).keys, 0);
  assert.ok(rings.at(-1).at > Date.now() + KEPT.visitor - 60_000);
});
