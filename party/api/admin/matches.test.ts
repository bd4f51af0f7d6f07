import { expect, test } from 'vitest';
import { Duel } from '../../arena/testing/duel.ts';
import { MATCHES, rule } from '../../arena/testing/rulings.ts';
import { configure, http, OPERATOR, testArcade } from '../../testing/arcade.ts';

const read = async (host, path) => (await http(host, MATCHES + path, undefined, OPERATOR)).body;

test('matches are paged, filtered, and found by their id, a player id or a nickname', async () => {
  const host = testArcade();
  const { a, b } = await Duel.start(host);
  await rule(a, 'void');
  await a.guest.command({ type: 'profile.rename', nickname: 'João' });
  await host.advance(1000);
  const [old, live] = [a.matchId, (await Duel.start(host, 'pure')).a.matchId];
  await host.settle();
  const found = async (query) => (await read(host, `?${query}`)).rows.map((row) => row.matchId);

  expect(await found('')).toEqual([live, old]);
  const { next } = await read(host, '?limit=1');
  expect(await found(`after=${encodeURIComponent(next)}`)).toEqual([old]);
  for (const query of ['state=live', 'queue=pure', 'state=live&queue=pure', `q=${live}`]) {
    expect(await found(query), query).toEqual([live]);
  }
  for (const query of ['state=void', 'state=forced', `q=${b.guest.playerId}`, 'q=joa']) {
    expect(await found(query), query).toEqual([old]);
  }
  expect([await found('state=live&queue=classic'), await found('q=maria')]).toEqual([[], []]);
  expect((await read(host, `/${old}`)).seats[a.view.you.seat].nickname).toBe('João');
  const shards = Object.entries(host.storage()).filter(([room]) =>
    room.startsWith('list/demo.matches'),
  );
  expect(shards).not.toEqual([]);
  expect(JSON.stringify(shards)).not.toMatch(/jo[aã]o/i);
});

test("a live match's file shows the kicks so far, and no card that is hidden", async () => {
  const duel = await Duel.start();
  const { host, a, b } = duel;
  await b.take('golden-goal');
  await duel.play('lr G');
  const file = await read(host, `/${a.matchId}`);
  expect(file).toMatchObject({ entries: null, view: { history: [{ kick: 'left' }] } });
  expect(JSON.stringify(file)).not.toContain('golden-goal');
});

test("one partner's path does not lead to another's match", async () => {
  const { host, a } = await Duel.start();
  await configure(host, {}, { partner: 'acme' });
  const path = `/api/admin/partners/acme/matches/${a.matchId}`;
  expect((await http(host, path, undefined, OPERATOR)).status).toBe(404);
});
