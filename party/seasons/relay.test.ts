import { afterEach, beforeEach, expect, test } from 'vitest';
import { Duel } from '../arena/testing/duel.ts';
import { A_WINS } from '../arena/testing/table.ts';
import { KEPT } from '../platform/rules/kept.ts';
import { configure, Guest, http, testArcade } from '../testing/arcade.ts';
import { seasonAt } from './rules/calendar.ts';
import { BATCH, doorOf } from './rules/relays.ts';
import { untilClose } from './testing/scores.ts';

let host;
const { number: SEASON } = seasonAt(testArcade().clock.now());
const BOARD = `demo.arena-classic-${SEASON}`;
const idOf = (n) => n.toString(16).padStart(32, '0');
const scores = async () =>
  (await http(host, '/api/leaderboards/arena-classic?limit=100')).body.rows.map((it) => it.score);
const relays = () => Object.keys(host.storage()).filter((room) => room.includes('-relay-'));

function tell(n, letter) {
  const to = { party: 'season', room: doorOf(BOARD, idOf(n), 2) };
  const key = `${host.clock.now()}-${n}-${letter.type}-${letter.score}`;
  return host.rooms.send(to, { call: { playerId: idOf(n), ...letter }, key });
}
const enter = (n, score) => tell(n, { type: 'season.enter', score, at: 1, nickname: null });

beforeEach(() => void (host = testArcade()));
afterEach(() => expect(host.faults).toEqual([]));

test('a full batch goes on at once, as one letter, and the rest after a second', async () => {
  for (let n = 0; n <= BATCH; n++) await enter(2 * n, n);
  await host.settle();
  expect(await scores()).toHaveLength(BATCH);
  await host.advance(1000);
  expect(await scores()).toHaveLength(BATCH + 1);
  const keys = Object.keys(host.storage()[`season/${BOARD}`]);
  expect(keys.filter((key) => key.startsWith('received:'))).toHaveLength(2);
});

test("a player's letters keep their order, and a restart loses none", async () => {
  await enter(1, 900);
  await enter(1, 300);
  await enter(2, 500);
  await tell(2, { type: 'season.leave' });
  host.restart();
  await host.advance(1000);
  expect(await scores()).toEqual([300]);
});

test('with lanes, a match still reaches the board and earns its prize, and idle relays go', async () => {
  await configure(host, { lanes: { season: 4 } });
  const guests = [await Guest.arrive(host), await Guest.arrive(host)];
  await (await Duel.between(guests)).play(A_WINS);
  await host.advance(1000);
  expect(await scores()).toHaveLength(2);
  expect(relays()).not.toEqual([]);

  await host.advance(untilClose(host));
  await guests[0].me();
  await host.advance(1000);
  expect((await guests[0].me()).inbox.items.map(({ id }) => id)).toEqual([
    `arena-classic-${SEASON}`,
  ]);
  await host.advance(KEPT.key);
  expect(relays()).toEqual([]);
});

test.each([2001, 1000, 1])('a score from %i ms before the close still counts', async (ms) => {
  await host.advance(untilClose(host) - ms);
  await enter(1, 900);
  await host.advance(ms + 1000);
  const { body } = await http(host, `/api/leaderboards/arena-classic?season=${SEASON}`);
  expect([body.isFrozen, body.rows.map((it) => it.score)]).toEqual([true, [900]]);
});
