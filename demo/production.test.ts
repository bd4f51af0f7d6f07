import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect, inject, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { partnerToken, TEST_KEYS } from '../party/identity/testing/sign-in.ts';
import { PILE } from '../party/payments/testing/buyer.ts';
import { MockGateway } from '../party/payments/testing/mock-gateway.ts';
import { systemClock } from '../party/platform/clock.ts';
import { Guest, http } from '../party/testing/arcade.ts';
import { metricsOf } from '../party/tools/metrics.ts';
import { inProject } from '../party/tools/paths.ts';
import { precompress } from '../party/tools/precompress.ts';
import { serveCommand } from '../party/tools/serve-command.ts';
import { serve } from '../party/tools/serve.ts';

const READY = {
  VIRA_SECRET: randomBytes(32).toString('hex'),
  VIRA_ADMIN_TOKEN: randomBytes(32).toString('hex'),
  VIRA_PIX: 'off',
  VIRA_DEMO: 'off',
  VIRA_PROXY_HEADER: 'X-Forwarded-For',
};
const OPERATOR = { Authorization: `Bearer ${READY.VIRA_ADMIN_TOKEN}` };
const CLIENT = '203.0.113.7';

let folder;
beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'vira-production-'));
  // The command compresses its whole site at each start, so it gets a small one.
  for (const file of ['worker.js', 'site/embed.js']) {
    await cp(path.join(inject('built'), file), path.join(folder, 'built', file));
  }
});
afterAll(() => rm(folder, { recursive: true }));

/** A real server, as the helpers of the in-memory one see it. */
const hostAt = (port) => ({
  url: `http://127.0.0.1:${port}`,
  fetch(address, init = {}) {
    const headers = { 'X-Forwarded-For': CLIENT, ...init.headers };
    return fetch(address.replace(/^(http:..memory)?/, this.url), { ...init, headers });
  },
});

function putPartner(host, partner, settings) {
  const init = { method: 'PUT', headers: OPERATOR, body: JSON.stringify(settings) };
  return host.fetch(`/api/admin/partners/${partner}`, init);
}

async function openSocket(guest) {
  const room = `${guest.partner}.${guest.playerId}`;
  const { ticket } = (await guest.http('/api/tickets', { party: 'player', room })).body;
  const url = `${guest.host.url}/parties/player/${room}?ticket=${ticket}`;
  const socket = new WebSocket(url, { headers: { 'X-Forwarded-For': CLIENT } });
  onTestFinished(() => socket.terminate());
  expect(JSON.parse((await once(socket, 'message'))[0]).type).toBe('ready');
  return { socket, ticket };
}

async function serveIn(name, env) {
  const data = path.join(folder, name);
  const place = { port: 0, address: '127.0.0.1' };
  const served = await serve({ ...place, data, env, built: inject('built'), outbound: 'local' });
  onTestFinished(() => served.stop());
  return { served, data, host: hostAt(served.port) };
}

/** Collects what this process prints. */
function printed(method) {
  const lines = [];
  const spy = vi.spyOn(console, method).mockImplementation((line) => lines.push(line));
  onTestFinished(() => spy.mockRestore());
  return lines;
}

/** The command in a process of its own. */
async function command(data) {
  const env = { PATH: process.env.PATH, ...READY, VIRA_DATA: data, VIRA_METRICS_PORT: '0' };
  const args = [
    'demo/testing/command.ts',
    path.join(folder, 'built'),
    '--production',
    '--port',
    '0',
  ];
  const child = spawn(process.execPath, ['--import', 'tsx', ...args], {
    cwd: inProject(),
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => child.kill());
  const ended = once(child, 'close');
  const entries = [];
  const lines = createInterface(child.stdout).on('line', (it) => entries.push(JSON.parse(it)));
  await Promise.race([once(lines, 'line'), ended]);
  expect(entries[0]).toMatchObject({ event: 'start', data });
  return { child, ended, entries, start: entries[0], host: hostAt(entries[0].port) };
}

test('each reason not to start is told in a line of its own', async () => {
  const errors = printed('error');
  onTestFinished(() => vi.unstubAllEnvs());
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => taken.close());
  await once(taken, 'listening');
  const { port } = taken.address();
  await writeFile(path.join(folder, 'file'), '');
  vi.stubEnv('VIRA_DATA', path.join(folder, 'file/data'));

  for (const args of [['--production'], ['--port', String(port)], ['--port', '0']]) {
    expect(await serveCommand(args, inject('built'))).toBe(1);
  }
  expect(errors).toEqual([
    expect.stringMatching(/VIRA_SECRET: [^]*VIRA_ADMIN_TOKEN: [^]*VIRA_PIX=off[^]*VIRA_DEMO: /),
    `Vira Arcade could not start: Port ${port} is in use. Choose another with PORT or --port.`,
    expect.stringMatching(/^.*data folder cannot be written to.*file.data.*VIRA_DATA.*$/),
  ]);
});

test('sign-in, Pix, a socket and a fault are counted and logged, and nobody is named', async () => {
  const lines = printed('log');
  const errors = printed('error');
  const mock = new MockGateway();
  await mock.listen();
  onTestFinished(() => mock.close());
  mock.reset(systemClock);
  const env = { ...READY, ...mock.variables, VIRA_PIX: 'on', VIRA_MODE: 'production' };
  const { served, data, host } = await serveIn('logs', env);
  await putPartner(host, 'loja', { origins: [], keys: TEST_KEYS });

  const claims = { sub: 'member-4471', name: 'Ana Lima', email: PILE.email };
  const token = await partnerToken(claims, { partner: 'loja' });
  const { body } = await http(host, '/api/session', { partner: 'loja', token });
  const ana = new Guest(host, body.playerId, body.token, 'loja');
  const { socket, ticket } = await openSocket(ana);
  socket.send(JSON.stringify({ seq: 1, type: claims.name }));
  await ana.command({ type: 'consent.accept' });
  // The gateway's first answer is a fault, which names the order.
  mock.mishaps.push({ status: 500 });
  const { orderId } = (await ana.command({ ...PILE, cpf: '52998224725' })).result;
  await expect.poll(() => mock.orders.length).toBe(1);
  mock.pay(mock.orders[0]);
  await http(host, ...mock.notice(mock.orders[0].id));
  await expect.poll(async () => (await ana.me()).balances.vira).toBe(1100);
  await http(host, `/api/admin/partners/loja/players/${ana.playerId}`, undefined, OPERATOR);
  await host.fetch(`/${claims.sub}?email=${claims.email}`);
  expect((await ana.http('/meter')).status).toBe(401);

  const metrics = await metricsOf(served, data);
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'vira_requests_total{method="POST",route="/api/session",status="200"} 1',
      'vira_request_seconds_bucket{route="/api/session",le="+Inf"} 1',
      'vira_sockets{party="player"} 1',
      'vira_rooms{party="player"} 1',
      'vira_payments_total{status="paid"} 1',
      'vira_refusals_total{code="invalid_credential"} 1',
      'vira_faults_total 1',
      expect.stringMatching(/^vira_storage_writes_total [1-9]/),
      expect.stringMatching(/^vira_letters_total{outcome="delivered"} [1-9]/),
    ]),
  );
  await served.stop();

  expect(lines.map((line) => JSON.parse(line))).toEqual(
    expect.arrayContaining(
      [
        { event: 'request', route: '/api/admin/partners/:partner/players/:playerId', status: 200 },
        { event: 'request', route: 'room', status: 101 },
        { event: 'fault', level: 'error', message: expect.stringContaining('Order loja.[id]') },
      ].map((it) => expect.objectContaining(it)),
    ),
  );
  const told = [...lines, ...errors, metrics].join('\n');
  const secrets = Object.values(env).filter((it) => it.length > 20);
  const personal = [ana.playerId, orderId, '52998224725', CLIENT, ...Object.values(claims)];
  for (const text of [...secrets, token, ana.token, ticket, ...personal]) {
    expect(told).not.toContain(text);
  }
});

test('health fails when storage does, and files are packed once and cached', async () => {
  printed('error');
  const { served, data, host } = await serveIn('broken', READY);
  await rm(path.join(data, 'rooms/registry'), { recursive: true });
  const { status, body } = await http(host, '/api/health');
  expect([status, body.error.code]).toEqual([503, 'unavailable']);

  const [chunk] = (await readdir(path.join(served.site, 'assets'))).filter((it) => /js$/.test(it));
  expect((await host.fetch(`/assets/${chunk}`)).headers.get('Cache-Control')).toMatch(/immutable/);
  await precompress(path.join(served.site, 'frame'));
  const script = await readFile(path.join(served.site, 'frame/main.js'), 'utf8');
  for (const [accepted, coding] of [
    ['gzip, br', 'br'],
    ['br;q=0, gzip', 'gzip'],
    ['identity', null],
  ]) {
    const headers = { 'Accept-Encoding': accepted };
    const first = await host.fetch('/frame/main.js', { headers });
    const told = ['Content-Encoding', 'Vary', 'Cache-Control'].map((it) => first.headers.get(it));
    expect(told).toEqual([coding, 'Accept-Encoding', 'no-cache']);
    expect(await first.text()).toBe(script);
    const again = { headers: { ...headers, 'If-None-Match': first.headers.get('ETag') } };
    expect((await host.fetch('/frame/main.js', again)).status).toBe(304);
    expect((await host.fetch('/embed.js', again)).status).toBe(200);
  }
});

test('a folder from development is closed in production, and outlasts every kind of end', async () => {
  const open = await serveIn('promoted', { ...READY, VIRA_DEMO: '', VIRA_PIX: '' });
  const early = await Guest.arrive(open.host);
  expect((await early.me()).balances.vira).toBe(1000);
  await open.served.stop();

  const first = await command(open.data);
  const { host } = first;
  expect((await http(host, '/api/health')).body).toEqual({ status: 'ok' });
  const closed = [
    await http(host, '/api/session', {}),
    await Object.assign(early, { host }).http('/api/me'),
  ];
  expect(closed.map(({ body }) => body.error.code)).toEqual(['unknown_partner', 'unknown_partner']);
  expect((await putPartner(host, 'demo', { origins: ['*'] })).status).toBe(403);
  expect(await (await fetch(first.start.metrics)).text()).toContain('route="/api/health"');
  expect((await host.fetch('/metrics')).status).toBe(404);
  const packed = () => host.fetch('/embed.js', { headers: { 'Accept-Encoding': 'br' } });
  await expect.poll(async () => (await packed()).headers.get('Content-Encoding')).toBe('br');

  await putPartner(host, 'loja', { origins: [] });
  const ana = await Guest.arrive(host, 'loja');
  await ana.command({ type: 'consent.accept' });
  expect((await ana.command(PILE)).error.code).toBe('feature_off');
  await openSocket(ana);
  const grant = `/api/admin/partners/loja/players/${ana.playerId}/grants`;
  await http(host, grant, { amount: 70 }, { ...OPERATOR, 'Idempotency-Key': 'last' });
  first.child.kill('SIGTERM');
  expect(await first.ended).toEqual([0, null]);
  expect(first.entries.at(-1).event).toBe('stop');
  expect(() => process.kill(first.start.pid, 0)).toThrow('ESRCH');

  const second = await command(open.data);
  expect((await Object.assign(ana, { host: second.host }).me()).balances.vira).toBe(70);
  second.child.kill('SIGKILL');
  await expect.poll(() => second.host.fetch('/embed.js').then(Boolean, () => 'gone')).toBe('gone');

  // By itself workerd exits with 0 on this signal, which would keep a supervisor from restarting.
  const third = await command(open.data);
  process.kill(third.start.pid, 'SIGTERM');
  expect(await third.ended).toEqual([1, null]);
  expect(third.entries.at(-1)).toMatchObject({ level: 'error', event: 'crash' });
});
