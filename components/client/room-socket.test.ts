import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { testArcade } from '../../party/testing/arcade.ts';
import { ArcadeClient } from './arcade-client.ts';
import { device } from './testing/device.ts';

// partysocket pauses between tries with setTimeout, so that clock is moved by hand too.
beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

const DRAW = { type: 'jogadas.draw', mode: 'turbo' };

function connect(host, { transport = device(host), partner = 'demo', party = 'jogadas' } = {}) {
  const client = new ArcadeClient({ host: 'http://memory', transport, partner });
  const heard = { statuses: [], messages: [], problem: undefined };
  const socket = client[party === 'jogadas' ? 'visit' : 'join'](party, client.roomId('classic'), {
    message: (message) => heard.messages.push(message),
    status(status, problem) {
      heard.statuses.push(status);
      heard.problem = problem;
    },
  });
  onTestFinished(() => socket.close());
  const reach = async (status) => {
    for (let turn = 0; turn < 100 && socket.status !== status; turn++) {
      await vi.advanceTimersByTimeAsync(500);
      await host.settle();
    }
    expect(socket.status).toBe(status);
  };
  return { socket, heard, reach };
}

test('an intent resolves with its result, or with its coded error', async () => {
  const { socket, reach } = connect(testArcade());
  await reach('open');
  const [good, bad] = await Promise.all([socket.send(DRAW), socket.send({ ...DRAW, mode: 'x' })]);
  expect(good.value.mode).toBe('turbo');
  expect(bad.error.code).toBe('bad_request');
});

test('with the server down it goes from reconnecting to offline, and comes back by itself', async () => {
  const host = testArcade();
  const { heard, reach } = connect(host, { party: 'lobby' });
  await reach('open');
  host.stop();
  await reach('offline');
  // Long enough for the first ticket to expire.
  await host.advance(600_000);
  host.start();
  await reach('open');
  expect(heard.statuses).toEqual(['open', 'reconnecting', 'offline', 'open']);
});

test('an intent sent while offline fails at once, and never arrives later', async () => {
  const host = testArcade();
  const { socket, heard, reach } = connect(host);
  await reach('open');
  host.cutSockets();
  await host.settle();
  expect((await socket.send(DRAW)).error.code).toBe('offline');
  await reach('open');
  socket.retry();
  await reach('open');
  expect(heard.messages.at(-1).history).toEqual([]);
});

test.each([
  ['an unanswered intent', (socket) => socket.send(DRAW), 6000],
  ['an unanswered ping', () => undefined, 21_000],
])('a half-dead socket is found out by %s, and replaced', async (_, act, ms) => {
  const host = testArcade();
  const sockets = [];
  class Watched extends host.WebSocket {
    known = sockets.push(this);
  }
  const { socket, heard, reach } = connect(host, {
    transport: { ...device(host), WebSocket: Watched },
  });
  await reach('open');
  sockets[0].send = sockets[0].dispatchEvent = () => undefined;
  void act(socket);
  await host.advance(ms - 1);
  expect(socket.status).toBe('open');
  await host.advance(1);
  await reach('open');
  expect(heard.statuses).toEqual(['open', 'reconnecting', 'open']);
});

test("a tab whose timers sleep still answers the room's probes", async () => {
  const host = testArcade();
  const clock = { now: () => host.clock.now(), at: () => () => undefined };
  const { heard, reach } = connect(host, { transport: { ...device(host), clock } });
  await reach('open');
  await host.advance(600_000);
  expect(heard.statuses).toEqual(['open']);
});

test('a quiet but healthy socket stays open', async () => {
  const host = testArcade();
  const { heard, reach } = connect(host);
  await reach('open');
  await host.advance(600_000);
  expect(heard.statuses).toEqual(['open']);
});

test.each(['jogadas', 'lobby'])(
  'a refusal from %s is final, and names its cause',
  async (party) => {
    const { heard, reach } = connect(testArcade(), { partner: 'nobody', party });
    await reach('closed');
    await vi.advanceTimersByTimeAsync(60_000);
    expect(heard.statuses).toEqual(['closed']);
    expect(heard.problem.code).toBe('unknown_partner');
    expect(vi.getTimerCount()).toBe(0);
  },
);

test("its time is the server's, on a device whose clock is an hour wrong", async () => {
  const host = testArcade();
  const clock = { now: () => host.clock.now() + 3_600_000, at: () => () => undefined };
  const { socket, reach } = connect(host, { transport: { ...device(host), clock } });
  await reach('open');
  expect(socket.now()).toBe(host.clock.now());
});
