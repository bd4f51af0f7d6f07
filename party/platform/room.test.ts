import { describe, expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { counterHost, counterParty, enter } from './testing/counter-room.ts';
import { TestSocket } from './testing/test-socket.ts';

const read = (host, room = 'demo.a') => host.rooms.call(counterParty, room, { type: 'read' });
const ticketFor = (host, room) =>
  host.runtime.tokens.ticket({ partner: 'demo', playerId: 'ana' }, { party: 'counter', room });

describe('the gate', () => {
  test.each([
    ['no ticket', () => '', 'invalid_ticket'],
    ['a ticket for another room', (host) => ticketFor(host, 'demo.b'), 'invalid_ticket'],
    ["another server's ticket", () => ticketFor(counterHost(), 'demo.a'), 'invalid_ticket'],
    [
      'a session token',
      (host) => host.runtime.tokens.session({ partner: 'demo', playerId: 'ana' }),
      'invalid_ticket',
    ],
    [
      'an expired ticket',
      async (host) => {
        const ticket = await ticketFor(host, 'demo.a');
        await host.advance(LIMITS.ticketSeconds * 1000);
        return ticket;
      },
      'expired_ticket',
    ],
    [
      'a protocol version from the future',
      async (host) => `${await ticketFor(host, 'demo.a')}&v=2`,
      'unsupported_version',
    ],
  ])('closes a socket with %s, and says why', async (_, ticket, code) => {
    const host = counterHost();
    const socket = await TestSocket.open(host, 'counter', 'demo.a', `ticket=${await ticket(host)}`);
    expect(socket.dismissal).toBe(code);
    expect(socket.isOpen).toBe(false);
    expect(socket.heard()).toHaveLength(1);
  });

  test("refuses a call that carries a player's ticket, or nothing", async () => {
    const host = counterHost();
    for (const bearer of ['', await ticketFor(host, 'demo.a')]) {
      const response = await host.fetch('http://memory/parties/counter/demo.a', {
        method: 'POST',
        headers: { Authorization: `Bearer ${bearer}` },
        body: JSON.stringify({ call: { type: 'add', by: 1 } }),
      });
      expect(response.status).toBe(401);
      expect((await response.json()).error.code).toBe('invalid_credential');
    }
    expect(host.storage()).toEqual({});
  });

  test('a socket that the room refuses hears only the reason, and its leaving is not announced', async () => {
    const host = counterHost();
    const ana = await enter(host, 'ana');
    const stranger = await enter(host, 'stranger');
    expect(stranger.heard().map(({ type }) => type)).toEqual(['error']);
    expect(stranger.dismissal).toBe('forbidden');
    expect(ana.heard('left')).toEqual([]);
  });

  test('a full room refuses one more socket, and has a place again when one leaves', async () => {
    const host = counterHost();
    const first = await enter(host, 'first');
    for (let i = 1; i < LIMITS.socketsPerRoom; i++) await enter(host, `p${i}`);
    expect((await enter(host, 'late')).dismissal).toBe('room_full');
    await first.close();
    expect((await enter(host, 'late')).isOpen).toBe(true);
  });
});

describe('a message', () => {
  test('is stored, then told to everyone, then acknowledged', async () => {
    const host = counterHost();
    const [ana, bia] = [await enter(host, 'ana'), await enter(host, 'bia')];
    await ana.send({ type: 'add', by: 2 });
    expect(ana.heard().map(({ type }) => type)).toEqual(['ready', 'count', 'ack']);
    expect(bia.heard('count')).toEqual([{ type: 'count', count: 2 }]);
  });

  test('is told to nobody if the server dies just after storing it, and is still there', async () => {
    const host = counterHost();
    const ana = await enter(host, 'ana');
    host.crashAtStep(1);
    expect(await ana.send({ type: 'add', by: 2 })).toEqual({});
    expect(ana.heard('count')).toEqual([]);
    expect((await read(host)).count).toBe(2);
  });

  test.each([
    ['not JSON', '{"seq":', 'bad_request'],
    ['not an object', 'null', 'bad_request'],
    ['binary', new Uint8Array(4), 'bad_request'],
    ['unnumbered', '{"type":"add","by":1}', 'bad_request'],
    ['of an unknown type', '{"seq":9,"type":"win"}', 'bad_request'],
    ['of the wrong shape', '{"seq":9,"type":"add","by":"1"}', 'bad_request'],
    ['padded with a field', '{"seq":9,"type":"add","by":1,"score":9}', 'bad_request'],
    [
      'deeply nested',
      `{"seq":9,"type":"add","by":${'['.repeat(2000)}${']'.repeat(2000)}}`,
      'bad_request',
    ],
    ['oversized', `{"seq":9,"type":"add","by":1}${' '.repeat(LIMITS.messageLength)}`, 'too_large'],
    ['repeated', '{"seq":5,"type":"add","by":1}', 'repeated'],
    ['late', '{"seq":4,"type":"add","by":1}', 'repeated'],
  ])('that is %s gets a coded error, and disturbs nothing', async (_, data, code) => {
    const host = counterHost();
    const [ana, bia] = [await enter(host, 'ana'), await enter(host, 'bia')];
    await ana.send({ seq: 5, type: 'add', by: 1 });
    const [stored, heard] = [host.storage(), bia.frames.length];

    expect((await ana.sendRaw(data)).error.code).toBe(code);
    expect(host.storage()).toEqual(stored);
    expect(bia.frames).toHaveLength(heard);
    expect(await ana.send({ seq: 10, type: 'add', by: 1 })).toEqual({ result: null });
    expect(host.faults).toEqual([]);
  });

  test.each([
    ['refusal', 'no', 0],
    ['fault', 'internal', 1],
  ])(
    'whose handler ends in a %s leaves storage and memory as they were',
    async (how, code, faults) => {
      const host = counterHost();
      const ana = await enter(host, 'ana');
      expect((await ana.send({ type: 'fail', how })).error.code).toBe(code);
      expect(ana.frames.join()).not.toMatch(/secret|count/);
      expect(await read(host)).toEqual({ count: 0, log: [] });
      expect(host.faults).toHaveLength(faults);
    },
  );

  test('past the burst is refused until time has passed', async () => {
    const host = counterHost();
    const ana = await enter(host, 'ana');
    for (let i = 0; i < LIMITS.messageBurst; i++) await ana.send({ type: 'add', by: 1 });
    expect((await ana.send({ type: 'add', by: 1 })).error.code).toBe('rate_limited');
    await host.advance(100);
    await ana.send({ type: 'add', by: 1 });
    expect((await read(host)).count).toBe(LIMITS.messageBurst + 1);
  });

  test('flood closes the socket that sent it, and no other', async () => {
    const host = counterHost();
    const [ana, bia] = [await enter(host, 'ana'), await enter(host, 'bia')];
    for (let i = 0; i <= LIMITS.messageBurst + LIMITS.floodMessages; i++) await ana.sendRaw('junk');
    expect(ana.dismissal).toBe('rate_limited');
    expect(bia.heard('left')).toEqual([{ type: 'left', playerId: 'ana' }]);
  });

  test("ping is answered with the server's time", async () => {
    const host = counterHost();
    const ana = await enter(host, 'ana');
    await host.advance(1234);
    await ana.sendRaw('{"type":"ping"}');
    expect(ana.heard('pong')).toEqual([{ type: 'pong', now: host.clock.now() }]);
  });
});

test('a dismissed socket is told why, and does not count as leaving', async () => {
  const host = counterHost();
  const [first, bia] = [await enter(host, 'ana'), await enter(host, 'bia')];
  await enter(host, 'ana');
  expect(first.dismissal).toBe('replaced');
  expect(bia.heard('left')).toEqual([]);
});

test('a socket that pings is probed when it falls silent, and has left if it stays so', async () => {
  const host = counterHost();
  const [ana, bia] = [await enter(host, 'ana'), await enter(host, 'bia')];
  await ana.sendRaw('{"type":"ping"}');
  await host.advance(LIMITS.deadAfterMs - 1);
  expect(ana.heard('probe')).toHaveLength(1);
  await ana.sendRaw('{"type":"ping"}');
  await host.advance(LIMITS.deadAfterMs - 1);
  expect(ana.isOpen).toBe(true);

  await host.advance(1);
  expect([ana.isOpen, bia.isOpen]).toEqual([false, true]);
  expect(bia.heard('left')).toEqual([{ type: 'left', playerId: 'ana' }]);
});

test('simultaneous calls take turns', async () => {
  const host = counterHost();
  const add = () => host.rooms.call(counterParty, 'demo.a', { type: 'add', by: 1 });
  await Promise.all(Array.from({ length: 50 }, add));
  host.restart();
  expect((await read(host)).count).toBe(50);
});

describe('deadlines', () => {
  const plan = (host, name, ms) =>
    host.rooms.call(counterParty, 'demo.a', { type: 'plan', name, in: ms });

  test('come in order, each once, and can be moved either way or cleared', async () => {
    const host = counterHost();
    await plan(host, 'later', 1000);
    await plan(host, 'sooner', 9000);
    await plan(host, 'never', 2000);
    await plan(host, 'later', 5000);
    await plan(host, 'sooner', 3000);
    await plan(host, 'never');
    await host.advance(4999);
    expect((await read(host)).log).toEqual(['sooner']);
    await host.advance(60_000);
    expect((await read(host)).log).toEqual(['sooner', 'later']);
  });

  test('wake an evicted room, which does not take that for a restart', async () => {
    const host = counterHost();
    await plan(host, 'bell', 1000);
    host.evictIdle();
    await host.advance(1000);
    expect((await read(host)).log).toEqual(['bell']);
  });

  test('that passed while the server was down are handled after the room hears of the restart', async () => {
    const host = counterHost();
    await plan(host, 'bell', 1000);
    host.stop();
    await host.advance(5000);
    host.start();
    await host.settle();
    host.evictIdle();
    expect((await read(host)).log).toEqual(['restarted', 'bell']);
  });

  test('whose handler fails are tried again later, and hold no other back', async () => {
    const host = counterHost();
    await plan(host, 'needs-credit', 1000);
    await plan(host, 'bell', 1001);
    await host.advance(2000);
    await host.rooms.call(counterParty, 'demo.a', { type: 'add', by: 1 });
    await host.advance(60_000);
    expect((await read(host)).log).toEqual(['bell', 1, 'needs-credit']);
    expect(host.faults).toHaveLength(1);
  });

  test('all come, however many share an instant', async () => {
    const host = counterHost();
    for (let i = 0; i < 100; i++) await plan(host, `bell-${i}`, 1000);
    await host.advance(1000);
    expect((await read(host)).log).toHaveLength(100);
  });
});

test('an intent that goes on after its transaction leaves the room free, even for its own call', async () => {
  const host = counterHost();
  const ana = await enter(host, 'ana');
  await ana.send({ type: 'add', by: 2 });
  expect(await ana.send({ type: 'ask', of: 'demo.a' })).toEqual({ result: { count: 2, log: [2] } });
  host.unreachable.add('counter');
  expect((await ana.send({ type: 'ask', of: 'demo.b' })).error.code).toBe('unavailable');
});
