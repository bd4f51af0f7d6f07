import { expect, test } from 'vitest';
import { TestSocket } from '../platform/testing/test-socket.ts';
import { configure, testArcade } from '../testing/arcade.ts';

const visit = (host, room = 'demo.visitor') => TestSocket.open(host, 'jogadas', room);
const drawIn = async (socket, mode) => (await socket.send({ type: 'jogadas.draw', mode })).result;
const historyOf = (socket) => socket.heard('jogadas.history')[0].history;

test('the last three draws survive a reconnection, and a new session starts empty', async () => {
  const host = testArcade();
  const first = await visit(host);
  const draws = [];
  for (const mode of ['turbo', 'normal', 'normal', 'turbo'])
    draws.unshift(await drawIn(first, mode));
  await first.close();

  expect(draws.map(({ mode }) => mode)).toEqual(['turbo', 'normal', 'normal', 'turbo']);
  expect(historyOf(await visit(host))).toEqual(draws.slice(0, 3));
  expect(historyOf(await visit(host, 'demo.another'))).toEqual([]);
});

test('nothing is ever stored', async () => {
  const host = testArcade();
  await drawIn(await visit(host), 'turbo');
  expect(Object.keys(host.storage())).toEqual(['partner/demo.settings']);
  host.restart();
  expect(historyOf(await visit(host))).toEqual([]);
});

test('a client chooses the mode, and never the number', async () => {
  const socket = await visit(testArcade());
  for (const intent of [{ mode: 'lucky' }, { mode: 'turbo', value: 30 }, {}]) {
    expect((await socket.send({ type: 'jogadas.draw', ...intent })).error.code).toBe('bad_request');
  }
});

test("the ranges are the partner's", async () => {
  const host = testArcade();
  await configure(host, { jogadas: { turbo: { min: 77, max: 77 } } }, { partner: 'acme' });
  expect(await drawIn(await visit(host, 'acme.visitor'), 'turbo')).toEqual({
    mode: 'turbo',
    value: 77,
  });
});

test.each([
  ['nobody.visitor', 'unknown_partner'],
  ['no-partner', 'bad_request'],
])('the room %s is refused as %s', async (room, code) => {
  expect((await visit(testArcade(), room)).dismissal).toBe(code);
});
