import { expect, test } from 'vitest';
import { ManualClock } from '../../party/platform/clock.ts';
import { EventBatch } from './analytics.ts';
import { ArcadeClient } from './arcade-client.ts';

function setUp() {
  const network = { clock: new ManualClock(), store: new Map(), sent: [], isDown: false };
  network.fetch = async (url, init) => {
    if (network.isDown) throw new TypeError('Failed to fetch');
    network.sent.push({ url, ...init, body: JSON.parse(init.body) });
    return Response.json({});
  };
  const client = new ArcadeClient({ host: 'arcade.example', transport: network, token: 'a.b.c' });
  return { network, batch: new EventBatch(client) };
}

test('a minute of events is one request, with counts and no credential', async () => {
  const { network, batch } = setUp();
  await batch.send();
  for (let move = 0; move < 600; move++) batch.count('move_made');
  batch.count('level_end');
  await network.clock.advance(600_000, async () => {});
  expect(network.sent).toEqual([
    {
      url: 'https://arcade.example/api/analytics',
      method: 'POST',
      keepalive: true,
      credentials: 'omit',
      body: { partner: 'demo', counts: { move_made: 500, level_end: 1 } },
    },
  ]);
});

test('counts that could not be sent go with the next batch', async () => {
  const { network, batch } = setUp();
  network.isDown = true;
  batch.count('boot_start');
  batch.count('boot_fail');
  await batch.send();
  network.isDown = false;
  batch.count('boot_start');
  await batch.send();
  expect(network.sent.map(({ body }) => body.counts)).toEqual([{ boot_start: 2, boot_fail: 1 }]);
});
