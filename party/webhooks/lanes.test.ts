import { afterEach, beforeEach, expect, test } from 'vitest';
import { win } from '../fusion/testing/player.ts';
import { laneOf } from '../platform/rules/lanes.ts';
import { configure, Guest, testArcade } from '../testing/arcade.ts';
import { laneOfDelivery } from './protocol.ts';
import { Hooks } from './testing/partner.ts';
import { tapWire, verified } from './testing/wire.ts';

/** Lane 40 learns of changes from lane 2, which learns from lane 0. */
const LANES = [0, 5, 40, 255];
const ADDRESS = 'https://one.test/';

let host, hooks;

beforeEach(() => {
  host = testArcade();
  hooks = new Hooks(host);
});
afterEach(() => expect(host.faults).toEqual([]));

async function publish(lanes = LANES) {
  for (const lane of lanes) {
    await hooks.publish(1, undefined, lane);
    await host.advance(1);
  }
}

async function change(method, path, body) {
  const answer = await hooks.request(method, path, body);
  await host.advance(1);
  return answer;
}

const statuses = async () => (await hooks.log()).map(({ status }) => status);

test("a player's events leave from their lane, and stay in the log when lanes are cut", async () => {
  const sent = tapWire(host);
  await configure(host, { lanes: { webhooks: 256 } });
  await hooks.add(ADDRESS);
  const guest = await Guest.arrive(host);
  await win(guest, 1);
  await host.settle();
  await configure(host, {});

  const id = sent[0].headers['webhook-id'];
  expect(laneOfDelivery(id)).toBe(laneOf(guest.playerId, 256));
  expect(laneOfDelivery(id)).not.toBe(0);
  expect(await hooks.log()).toMatchObject([{ id, status: 'delivered' }]);
  expect((await hooks.request('GET', `deliveries/${id}`)).event.type).toBe('stage.won');
  await change('POST', `deliveries/${id}/resend`);
  expect(sent.map(({ headers }) => headers['webhook-id'])).toEqual([id, id]);
});

test('the log pages through every lane as one, newest first', async () => {
  tapWire(host);
  await hooks.add(ADDRESS);
  await publish([...LANES, 5]);
  const first = await hooks.request('GET', 'deliveries?limit=3');
  const rest = await hooks.request('GET', `deliveries?after=${encodeURIComponent(first.next)}`);
  const lanes = ({ rows }) => rows.map(({ id }) => laneOfDelivery(id));
  expect([lanes(first), lanes(rest), rest.next]).toEqual([[5, 255, 40], [5, 0], undefined]);
});

test('a pause, a new secret, a resumption and a removal reach every lane', async () => {
  const sent = tapWire(host);
  const path = `endpoints/${(await hooks.add(ADDRESS)).id}`;
  await publish();
  await change('PATCH', path, { status: 'paused' });
  await publish();
  expect(sent.splice(0)).toHaveLength(4);

  const { secret } = await change('POST', `${path}/rotate`, { overlapHours: 0 });
  await change('PATCH', path, { status: 'active' });
  expect(sent.map((each) => verified(secret, each).type)).toEqual(Array(4).fill('stage.won'));

  await change('PATCH', path, { status: 'paused' });
  await publish();
  await change('DELETE', path);
  expect(await statuses()).toEqual([...Array(4).fill('cancelled'), ...Array(8).fill('delivered')]);
});

test('a 410 in one lane disables the endpoint in all', async () => {
  const sent = tapWire(host, () => (sent.length === 1 ? 200 : 410));
  await hooks.add(ADDRESS);
  await publish([5, 40]);
  await publish();
  expect((await hooks.request('GET', 'endpoints')).rows).toMatchObject([{ status: 'disabled' }]);
  expect(sent).toHaveLength(2);
});
