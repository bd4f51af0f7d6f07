import { describe, expect, test } from 'vitest';
import { ask, Duel, matchIdOf } from '../arena/testing/duel.ts';
import { A_WINS } from '../arena/testing/table.ts';
import { Player } from '../fusion/testing/player.ts';
import { censusOf } from '../platform/census.ts';
import { DESCRIPTORS, LIMITS, OPEN_SOCKETS, RATES } from '../platform/limits.ts';
import { TestSocket } from '../platform/testing/test-socket.ts';
import { Guest, http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { CRAMPED, crowd } from '../testing/crowd.ts';

const from = (address) => ({ 'X-Forwarded-For': address });

describe('a full server', () => {
  test('tells a newcomer when to try again, stores nothing, and admits them once there is space', async () => {
    const host = testArcade(1, CRAMPED);
    const early = await Guest.arrive(host);
    const stored = host.storage();
    const leave = crowd(host);
    const response = await host.fetch('http://memory/api/session', { method: 'POST' });
    expect([response.status, response.headers.get('Retry-After')]).toEqual([503, '4']);
    expect((await response.json()).error.code).toBe('server_full');
    expect((await early.http('/api/me')).body.error?.code).toBe('server_full');
    await expect(early.join('lobby', 'demo.classic')).rejects.toThrow('server_full');
    expect((await TestSocket.open(host, 'jogadas', 'demo.a')).dismissal).toBe('server_full');
    expect(host.storage()).toEqual(stored);

    leave();
    expect(matchIdOf(await ask(await Guest.arrive(host), 'bot'))).toBeDefined();
  });

  test('lets a match reconnect, end and pay, and puts off its rematch', async () => {
    const duel = await Duel.start(testArcade(1, CRAMPED));
    const { host, a } = duel;
    const leave = crowd(host);
    await a.socket.close();
    await host.advance(LIMITS.awakeForMs + 1000);
    await a.reconnect();
    await duel.play(A_WINS);
    expect(a.view.outcome).toMatchObject({ winner: a.view.you?.seat });
    expect((await a.guest.me()).balances.vira).toBeGreaterThan(0);
    expect((await a.socket.send({ type: 'match.rematch' })).error?.code).toBe('server_full');
    leave();
    expect(await a.socket.send({ type: 'match.rematch' })).toEqual({ result: null });
  });

  test("lets a match's players back in after a restart, though newcomers filled it first", async () => {
    const duel = await Duel.start(testArcade(1, CRAMPED));
    const { host, a, b } = duel;
    host.restart();
    await a.reconnect();
    crowd(host);
    await b.reconnect();
    await duel.play(A_WINS);
    expect(b.view.outcome).toMatchObject({ winner: a.view.you?.seat });
  });

  test('lets them back in once their match has woken by itself, before it costs them a turn', async () => {
    const { host, a, b } = await Duel.start(testArcade(1, CRAMPED));
    host.restart();
    crowd(host);
    await host.advance(a.view.clock.endsAt - host.clock.now());
    await Promise.all([a.reconnect(), b.reconnect()]);
    expect(await a.play('left')).toBeUndefined();
  });

  test('lets a run go on, and takes no energy for one that it will not start', async () => {
    const host = testArcade(1, CRAMPED);
    const runner = await Player.start(await Guest.arrive(host), 1);
    const idler = await Guest.arrive(host);
    await idler.command({ type: 'consent.accept' });
    const before = await idler.me();
    crowd(host);
    await runner.socket.close();
    expect((await runner.guest.join('run', runner.runId)).heard('run.state')).toHaveLength(1);
    const { error } = await idler.command({ type: 'fusion.start', stage: 1 });
    expect(error?.code).toBe('server_full');
    expect(await idler.me()).toEqual(before);
  });

  test('keeps its last share for the operator, even from players', async () => {
    const { host, a } = await Duel.start(testArcade(1, CRAMPED));
    crowd(host, DESCRIPTORS.exhaustedAt);
    await expect(a.reconnect()).rejects.toThrow('server_full');
    expect(await a.play('left')).toBeUndefined();
    expect((await http(host, '/api/health')).status).toBe(200);
    expect((await http(host, '/api/admin/partners', undefined, OPERATOR)).status).toBe(200);
  });

  test('counts the rooms that strangers ask for, until they are closed again', async () => {
    const host = testArcade(1, { VIRA_DESCRIPTORS: '400' });
    const look = async (i) =>
      (await http(host, `/api/matches/demo.${String(i).padStart(32, '0')}`)).body.error?.code;
    const codes = await Promise.all(Array.from({ length: 100 }, (_, i) => look(i)));
    expect(new Set(codes)).toEqual(new Set(['not_found', 'server_full']));
    expect(censusOf(host.runtime).figures().descriptors).toBe(300);
    await host.advance(LIMITS.awakeForMs + 1000);
    expect(await look(100)).toBe('not_found');
  });

  test('holds only so many refused sockets whose peers do not close them', () => {
    const census = censusOf(testArcade(1, { VIRA_DESCRIPTORS: '100' }).runtime);
    const [closed] = [census.parting(), census.parting()];
    expect(census.parting()).toBeUndefined();
    closed?.();
    expect(census.parting()).toBeDefined();
  });
});

test('a body that is cut short is refused, and is no fault of the server', async () => {
  const host = testArcade();
  const body = new ReadableStream({ pull: (stream) => stream.error(new Error('Connection lost')) });
  const init = { method: 'POST', body, duplex: 'half' };
  expect((await host.fetch('http://memory/api/session', init)).status).toBe(400);
  expect(host.faults).toEqual([]);
});

describe("a client's limits", () => {
  const LIMITED = { VIRA_CLIENT_LIMITS: 'on', VIRA_PROXY_HEADER: 'X-Forwarded-For' };

  test('an address gets its burst of guests and then a steady rate, at no cost to another', async () => {
    const host = testArcade(1, LIMITED);
    const arrive = async (address) => (await http(host, '/api/session', {}, from(address))).status;
    for (let i = 0; i < RATES.guests.burst; i++) expect(await arrive('203.0.113.1')).toBe(200);
    expect([await arrive('203.0.113.1'), await arrive('203.0.113.2')]).toEqual([429, 200]);
    await host.advance(1000 / RATES.guests.perSecond);
    expect([await arrive('203.0.113.1'), await arrive('203.0.113.1')]).toEqual([200, 429]);
  });

  test('one who asks too much is stopped, but not their way back to a match, nor a neighbour', async () => {
    const { a, b } = await Duel.start(testArcade(1, LIMITED));
    const { burst } = RATES.playerRequests;
    const answers = await Promise.all(
      Array.from({ length: burst + 1 }, () => a.guest.http('/api/me')),
    );
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
    await a.reconnect();
    expect(a.socket.isOpen).toBe(true);
    expect((await b.guest.http('/api/me')).status).toBe(200);
  });

  test("a player's sockets are counted while they are open, and a match's apart", async () => {
    const host = testArcade(1, LIMITED);
    const guest = await Guest.arrive(host);
    const lobby = await ask(guest, 'bot');
    const own = () => guest.join('player', `demo.${guest.playerId}`);
    for (let i = 1; i < OPEN_SOCKETS.player; i++) expect((await own()).isOpen).toBe(true);
    expect((await own()).dismissal).toBe('rate_limited');
    expect((await guest.join('match', matchIdOf(lobby))).isOpen).toBe(true);
    await lobby.close();
    expect((await own()).isOpen).toBe(true);
  });

  test('an address wakes only so many rooms, and makes only so many requests of any', async () => {
    const host = testArcade(1, LIMITED);
    const look = async (match, address = '203.0.113.1') => {
      const url = `http://memory/api/matches/demo.${match}`;
      return (await host.fetch(url, { headers: from(address) })).status;
    };
    // Another's request wakes the partner's room.
    await look(0, '203.0.113.2');
    let asked = 0;
    while (asked < RATES.wakes.burst) expect(await look(++asked)).toBe(404);
    expect([await look(++asked), await look(asked, '203.0.113.2')]).toEqual([429, 404]);
    for (; asked < RATES.addressRequests.burst; asked++) expect(await look(1)).toBe(404);
    expect([await look(1), await look(1, '203.0.113.2')]).toEqual([429, 404]);
  });

  test('an address holds only so many sockets, and opens new ones only so fast', async () => {
    const host = testArcade(1, LIMITED);
    let tabs = 0;
    const open = () => TestSocket.open(host, 'jogadas', `demo.tab${tabs++}`);
    const held = [];
    while (held.length < OPEN_SOCKETS.address) held.push(await open());
    expect([held.at(-1).isOpen, (await open()).dismissal]).toEqual([true, 'rate_limited']);
    await held.pop().close();
    for (let i = OPEN_SOCKETS.address; i < RATES.addressSockets.burst; i++) {
      const socket = await open();
      expect(socket.isOpen).toBe(true);
      await socket.close();
    }
    expect((await open()).dismissal).toBe('rate_limited');
    await host.advance(1000 / RATES.addressSockets.perSecond);
    expect((await open()).isOpen).toBe(true);
  });
});
