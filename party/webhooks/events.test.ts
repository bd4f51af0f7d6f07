import { afterEach, beforeEach, expect, test } from 'vitest';
import { Duel } from '../arena/testing/duel.ts';
import { A_WINS } from '../arena/testing/table.ts';
import { Operator, redeemer } from '../catalogue/testing/operator.ts';
import { win } from '../fusion/testing/player.ts';
import { signedIn } from '../identity/testing/sign-in.ts';
import { placeOrder, simulate } from '../payments/testing/buyer.ts';
import { HOUR_MS } from '../platform/rules/time.ts';
import { score, untilClose } from '../seasons/testing/scores.ts';
import { Guest, http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { WEBHOOK_EVENTS, type WebhookEvent } from './protocol.ts';
import { Hooks } from './testing/partner.ts';
import { tapWire, verified } from './testing/wire.ts';

let host = testArcade();

beforeEach(() => void (host = testArcade()));
afterEach(() => expect(host.faults).toEqual([]));

/** Gives a function for the bodies so far, each verified and checked against its schema. */
async function subscribe(events: string[], answer?: () => number) {
  const sent = tapWire(host, answer);
  const { secret } = await new Hooks(host).add('https://partner.test/', events);
  return async () => {
    await host.advance(0);
    const bodies = sent.map((request) => verified(secret, request) as WebhookEvent);
    for (const body of bodies) expect(WEBHOOK_EVENTS[body.type].schema.parse(body)).toEqual(body);
    return bodies;
  };
}

const operate = (path: string, body: object) =>
  http(host, `/api/admin/partners/demo/${path}`, body, { ...OPERATOR, 'Idempotency-Key': 'once' });

test('a match ends once for each player, and again when it is voided', async () => {
  const heard = await subscribe(['match.ended']);
  const [ana, guest] = [await signedIn(host, { sub: 'ana' }), await Guest.arrive(host)];
  await (await Duel.between([ana, guest])).play(A_WINS);
  const played = (await heard()).map(({ data }) => data as { matchId: string; result: string });
  expect(played.map(({ result }) => result).sort()).toEqual(['loss', 'win']);
  expect(played).toMatchObject(Array(2).fill({ revision: 0, isForced: false }));

  await operate(`matches/${played[0]?.matchId}/rulings`, { verdict: 'void', reason: 'Collusion' });
  const revised = (await heard()).slice(2).map(({ data }) => data);
  expect(revised).toHaveLength(2);
  for (const player of [
    { id: ana.playerId, subject: 'ana' },
    { id: guest.playerId, subject: null },
  ]) {
    const voided = { player, result: 'void', revision: 1, isForced: true };
    expect(revised).toContainEqual(expect.objectContaining(voided));
  }
});

test('a payment is told as it is approved, reversed and restored', async () => {
  const types = ['payment.approved', 'payment.reversed', 'payment.restored'];
  const heard = await subscribe(types);
  const ana = await signedIn(host, { sub: 'ana', adult: true });
  await ana.command({ type: 'consent.accept' });
  const orderId = await placeOrder(ana);
  await simulate(ana, orderId);
  for (const ruling of ['reverse', 'restore']) {
    await operate(`orders/${orderId}/ruling`, { ruling, reason: 'The bank said so' });
    await host.advance(0);
  }
  const data = { player: { subject: 'ana' }, orderId, centavos: 990, isTest: true };
  expect(await heard()).toMatchObject(types.map((type) => ({ type, data })));
});

test('a payment that is reversed after an erasure is still told, of nobody', async () => {
  const heard = await subscribe(['payment.reversed']);
  const ana = await signedIn(host, { sub: 'ana', adult: true });
  await ana.command({ type: 'consent.accept' });
  const orderId = await placeOrder(ana);
  await simulate(ana, orderId);
  expect((await ana.command({ type: 'privacy.erase' })).error).toBeUndefined();
  await operate(`orders/${orderId}/ruling`, { ruling: 'reverse', reason: 'The bank said so' });
  expect(await heard()).toMatchObject([{ data: { player: { subject: null }, orderId } }]);
});

test('a redemption is told with the id by which the partner settles it', async () => {
  const heard = await subscribe(['redemption.requested']);
  await new Operator(host).put('cap', { stock: 1 });
  const ana = await redeemer(host, 100, 'ana');
  const { result, error } = await ana.command({
    type: 'catalogue.redeem',
    item: 'cap',
    price: 100,
  });
  expect(error).toBeUndefined();
  const redemptionId = (result as { id: string }).id;
  const data = { player: { subject: 'ana' }, redemptionId, item: 'cap', price: 100 };
  expect(await heard()).toMatchObject([{ type: 'redemption.requested', data }]);
});

test('a season closes on time with nobody there, and names its leaders', async () => {
  const heard = await subscribe(['season.closed']);
  await score(await Guest.arrive(host), 10);
  await score(await signedIn(host, { sub: 'ana' }), 20);
  const closesAt = host.clock.now() + untilClose(host);
  host.restart();
  await host.advance(untilClose(host) - 1);
  expect(await heard()).toEqual([]);
  await host.advance(1);
  const leaders = [
    { rank: 1, score: 20, player: { subject: 'ana' } },
    { rank: 2, score: 10, player: { subject: null } },
  ];
  expect(await heard()).toMatchObject([
    { timestamp: new Date(closesAt).toISOString(), data: { total: 2, leaders } },
  ]);
});

test('a won stage names the subject, which is never stored and goes with an erasure', async () => {
  const heard = await subscribe(['stage.won'], () => 500);
  const ana = await signedIn(host, { sub: 'ana-at-acme' });
  await win(ana, 1, 2, 700);
  const data = { player: { subject: 'ana-at-acme' }, stage: 1, stars: 2, score: 700 };
  expect(await heard()).toMatchObject([{ type: 'stage.won', data }]);
  expect(JSON.stringify(host.storage()['webhooks/demo.webhooks'])).not.toContain('ana-at-acme');

  await ana.command({ type: 'privacy.erase' });
  await host.advance(HOUR_MS);
  expect((await heard()).at(-1)?.data).toMatchObject({ player: { subject: null } });
});

test('no letter is posted for an event that no endpoint wants', async () => {
  await subscribe(['payment.approved']);
  await host.settle();
  const before = host.storage()['webhooks/demo.webhooks'];
  await win(await Guest.arrive(host), 1);
  await host.settle();
  expect(host.storage()['webhooks/demo.webhooks']).toEqual(before);
});
