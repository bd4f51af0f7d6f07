import { beforeEach, expect, test } from 'vitest';
import { named, staff, trailOf } from '../moderation/testing/staff.ts';
import { testArcade } from '../testing/arcade.ts';
import { directoryParty, entryFor } from './protocol.ts';
import { signedIn, signIn } from './testing/sign-in.ts';

let host;
beforeEach(() => void (host = testArcade()));

const grant = (subject, gift, key) => staff(host, 'grants', { subject, ...gift }, key);
const purseOf = async (subject) =>
  (await staff(host, `balances?${new URLSearchParams({ subject })}`)).body;

test.each(['acme|ana / 1+%2F', '..'])(
  'a grant to "%s" waits for the guest who signs in with it, who keeps their progress',
  async (sub) => {
    for (let i = 0; i < 2; i++) await grant(sub, { amount: 50, origin: 'earned' }, 'promo');
    await grant(sub, { asset: 'super-wall', amount: 2 });
    const gifts = { earned: 50, items: { 'super-wall': 2 } };
    expect(await purseOf(sub)).toMatchObject({ playerId: null, balances: { vira: 50 }, ...gifts });

    const guest = await named(host, 'Ana');
    await guest.command({ type: 'shop.buy', sku: 'night-vision' });
    const { balances } = await guest.me();
    const ana = await signIn(guest, { sub });
    await grant(sub, { amount: 50, origin: 'earned' }, 'promo');
    await signedIn(host, { sub });
    const all = { playerId: guest.playerId, balances: { vira: balances.vira + 50 }, ...gifts };
    expect([await ana.me(), await purseOf(sub)]).toMatchObject([all, all]);
    expect(await trailOf(host, 'player.grant')).toHaveLength(2);
  },
);

test('grants that race two first sign-ins each arrive once', async () => {
  const keys = Array.from({ length: 25 }, (_, i) => `k${i}`);
  const give = (key) => grant('ana', { amount: 1 }, key);
  await Promise.all(keys.slice(0, 21).map(give));
  const signIns = [signedIn(host, { sub: 'ana' }), signedIn(host, { sub: 'ana' })];
  await Promise.all([...signIns, ...keys.map(give)]);
  await host.restart();
  expect((await purseOf('ana')).balances.vira).toBe(1025);
});

test('a claimant who belongs to another subject gets none of them', async () => {
  const bia = await signedIn(host, { sub: 'bia' });
  const { room, key } = entryFor('demo', 'subject', 'ana');
  await host.rooms.call(directoryParty, room, {
    type: 'directory.claim',
    key,
    value: bia.playerId,
  });
  await grant('ana', { amount: 7 });
  const ana = await signedIn(host, { sub: 'ana' });
  expect([(await ana.me()).balances.vira, (await bia.me()).balances.vira]).toEqual([1007, 1000]);
});

test('after an erasure an old key grants nothing, and a new one waits for the next player', async () => {
  const ana = await signedIn(host, { sub: 'ana' });
  expect((await grant('ana', { amount: 5 }, 'old')).body.balances.vira).toBe(1005);
  await ana.command({ type: 'privacy.erase' });
  expect(JSON.stringify(host.storage())).not.toContain(entryFor('demo', 'subject', 'ana').key);
  await grant('ana', { amount: 5 }, 'old');
  await grant('ana', { amount: 9 }, 'new');
  expect(await purseOf('ana')).toMatchObject({ playerId: null, balances: { vira: 9 } });
});

test('a reused key, an unknown item and an empty subject are refused', async () => {
  await grant('ana', { amount: 5 }, 'k');
  const answers = [
    await grant('ana', { amount: 6 }, 'k'),
    await grant('ana', { asset: 'super-wal', amount: 1 }),
    await grant('', { amount: 1 }),
  ];
  const codes = answers.map(({ body }) => body.error.code);
  expect(codes).toEqual(['key_reused', 'bad_request', 'bad_request']);
  expect((await purseOf('ana')).balances.vira).toBe(5);
});
