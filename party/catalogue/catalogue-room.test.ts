import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { signedIn, signIn } from '../identity/testing/sign-in.ts';
import { configure, Guest, http, testArcade } from '../testing/arcade.ts';
import { Operator, redeemer } from './testing/operator.ts';

const redeem = (item, price = 100) => ({ type: 'catalogue.redeem', item, price });
const history = async (player) =>
  (await player.http('/api/me/redemptions?limit=100')).body.requests;
const codeOf = async (player, id) => (await player.http(`/api/me/redemptions/${id}/code`)).body;
const shelf = async (host, query = '') => (await http(host, `/api/catalogue${query}`)).body;
const numbered = (count) => Array.from({ length: count }, (_, i) => `CODE-${i}`);

async function codesOf(player) {
  const found = await Promise.all((await history(player)).map(({ id }) => codeOf(player, id)));
  return found.flatMap(({ code }) => code ?? []);
}

async function open({ earned = 500, codes = numbered(2) } = {}) {
  const host = testArcade();
  const operator = new Operator(host);
  await operator.giftCard('card', codes);
  await operator.put('mug', { stock: 2 });
  const ana = await redeemer(host, earned, 'ana-at-acme');
  const ask = async (item) => {
    const { result } = await ana.command(redeem(item));
    await host.settle();
    return result.id;
  };
  return { host, operator, ana, ask };
}

describe('a gift card', () => {
  test('costs earned $VIRA, and its code can be read again after a restart', async () => {
    const { host, ana, ask } = await open();
    const id = await ask('card');
    host.restart();
    expect(await ana.me()).toMatchObject({ earned: 400, balances: { vira: 1400 } });
    expect(await history(ana)).toMatchObject([{ id, item: 'card', state: 'delivered' }]);
    expect(await codeOf(ana, id)).toEqual({ code: 'CODE-0' });
    expect(JSON.stringify((await ana.http('/api/me/export')).body)).toContain('CODE-0');
  });

  test('has a code that is in no list, and that no other session can read', async () => {
    const { host, operator } = await open();
    const asGuest = await Guest.arrive(host);
    const bia = await signIn(asGuest);
    await bia.command({ type: 'consent.accept' });
    await bia.grant({ amount: 100, origin: 'earned' });
    const answer = await bia.command(redeem('card'));
    const { id } = answer.result;
    await host.settle();
    const lists = [answer, await bia.me(), await history(bia), await shelf(host)];
    lists.push(await operator.requests(), await operator.send('GET', '/items'));
    expect(JSON.stringify(lists)).not.toContain('CODE-');
    expect(await codeOf(bia, id)).toEqual({ code: 'CODE-0' });
    expect((await codeOf(await signedIn(host), id)).error.code).toBe('not_found');
    expect((await codeOf(asGuest, id)).error.code).toBe('invalid_token');
  });

  test('goes to three of twelve players who ask at once, and the rest are refunded', async () => {
    const { host } = await open({ codes: numbered(3) });
    const players = [];
    for (let i = 0; i < 12; i++) players.push(await redeemer(host, 100));
    await shelf(host);
    await Promise.all(players.map((player) => player.command(redeem('card'))));
    await host.settle();
    const codes = await Promise.all(players.map(codesOf));
    expect(codes.flat().sort()).toEqual(numbered(3));
    for (const [i, player] of players.entries()) {
      const ending = codes[i].length ? { state: 'delivered' } : { cause: 'out_of_stock' };
      expect(await history(player)).toMatchObject([ending]);
      expect((await player.me()).earned).toBe(codes[i].length ? 0 : 100);
    }
  });

  test('is charged and delivered once, at whichever step the server crashes', async () => {
    let step = 0;
    for (let isPastTheEnd = false; !isPastTheEnd;) {
      const { host, ana } = await open();
      await host.settle();
      host.crashAtStep(++step);
      await ana.command(redeem('card'), 'once').catch(() => undefined);
      await host.advance(10_000);
      isPastTheEnd = host.willCrash;
      host.crashAtStep(Infinity);
      await ana.command(redeem('card'), 'once');
      await host.advance(10_000);
      expect(await codesOf(ana), `step ${step}`).toEqual(['CODE-0']);
      expect(await ana.me()).toMatchObject({ earned: 400, catalogue: { open: [], settled: 1 } });
    }
    expect(step).toBeGreaterThan(6);
  }, 30_000);
});

test('through any rush, retry and crash, each code has one owner and each coin is accounted for', async () => {
  const asks = fc.array(fc.tuple(fc.nat(2), fc.constantFrom('card', 'mug')), { maxLength: 4 });
  const round = fc.record({
    asks,
    refuses: fc.boolean(),
    crashAt: fc.integer({ min: 1, max: 24 }),
  });
  const property = fc.asyncProperty(
    fc.array(round, { minLength: 1, maxLength: 3 }),
    async (rounds) => {
      const { host, operator, ana } = await open({ earned: 300, codes: numbered(3) });
      const players = [ana, await redeemer(host, 300), await redeemer(host, 300)];
      for (const [n, { asks, refuses, crashAt }] of rounds.entries()) {
        const [waiting] = refuses ? await operator.requests('state=requested') : [];
        const send = () =>
          Promise.allSettled([
            ...asks.map(([who, item], i) => players[who].command(redeem(item), `${n}-${i}`)),
            waiting && operator.decide(waiting.id, 'refuse'),
          ]);
        host.crashAtStep(crashAt);
        await send();
        await send();
        await host.advance(10_000);
        host.crashAtStep(Infinity);
        await host.advance(10_000);
      }

      const given = [];
      for (const player of players) {
        const requests = await history(player);
        const me = await player.me();
        const count = (state) => requests.filter((it) => it.state === state).length;
        const codes = await codesOf(player);
        given.push(...codes);
        expect(codes).toHaveLength(count('delivered'));
        expect(me.catalogue.open).toHaveLength(count('requested'));
        expect(me.earned).toBe(300 - 100 * (count('delivered') + count('requested')));
        const ledger = (await player.ledger()).filter(({ origin }) => origin === 'earned');
        expect(ledger.reduce((sum, { amount }) => sum + amount, 0)).toBe(me.earned);
      }
      const [card, mug] = (await operator.send('GET', '/items')).rows;
      expect(given.sort()).toEqual(numbered(3 - card.stock));
      expect(await operator.requests('state=requested')).toHaveLength(2 - mug.stock);
    },
  );
  await fc.assert(property, { numRuns: 15 });
}, 30_000);

describe('a loyalty reward', () => {
  test('waits for the partner, who learns whom to deliver it to', async () => {
    const { operator, ana, ask } = await open();
    const id = await ask('mug');
    const { playerId } = ana;
    expect(await operator.requests('state=requested')).toMatchObject([
      { id, playerId, subject: 'ana-at-acme' },
    ]);
    const delivered = await operator.decide(id, 'deliver');
    expect(await operator.decide(id, 'deliver')).toEqual(delivered);
    expect((await operator.decide(id, 'refuse')).error.code).toBe('already_settled');
    expect(await operator.requests('state=requested')).toEqual([]);
    expect(await ana.me()).toMatchObject({ earned: 400, catalogue: { open: [] } });
  });

  test('that is refused twice is refunded once, as earned, and goes back in stock', async () => {
    const { operator, ana, ask } = await open();
    const id = await ask('mug');
    await Promise.all([operator.decide(id, 'refuse'), operator.decide(id, 'refuse')]);
    expect(await history(ana)).toMatchObject([{ state: 'refused', cause: 'declined' }]);
    expect((await ana.ledger()).filter(({ ref }) => ref === id)).toMatchObject([
      { amount: -100, origin: 'earned', reason: 'catalogue.redeem' },
      { amount: 100, origin: 'earned', reason: 'catalogue.refund' },
    ]);
    expect((await operator.put('mug')).stock).toBe(2);
  });
});

test.each([
  ['price_changed', { price: 101 }],
  ['unknown_item', { listed: false }],
  ['out_of_stock', { stock: 0 }],
])('a paid request that meets %s on its way is refunded', async (cause, change) => {
  const { host, operator, ana, ask } = await open();
  await shelf(host);
  host.unreachable.add('catalogue');
  await ask('mug');
  expect((await ana.me()).earned).toBe(400);
  host.unreachable.clear();
  await operator.put('mug', change);
  await host.advance(10_000);
  expect(await history(ana)).toMatchObject([{ state: 'refused', cause }]);
  expect((await ana.me()).earned).toBe(500);
});

test.each([
  ['unknown_item', redeem('constructor')],
  ['price_changed', redeem('card', 99)],
  ['out_of_stock', redeem('gone')],
  ['insufficient_balance', redeem('sample-shirt', 800)],
  ['bad_request', redeem('card', -100)],
  ['bad_request', redeem('card', 0.5)],
  ['bad_request', redeem('card', 1e15)],
  ['bad_request', { type: 'catalogue.redeem', item: 'card' }],
  ['bad_request', { ...redeem('card', 1), offer: { price: 1, stock: 1 } }],
])('%s leaves the ledger untouched: %j', async (code, command) => {
  const { operator, ana } = await open();
  await operator.put('gone');
  const before = await ana.ledger();
  expect((await ana.command(command)).error.code).toBe(code);
  expect(await ana.ledger()).toEqual(before);
  expect(await operator.requests()).toEqual([]);
});

describe('erasure', () => {
  test('waits for open requests', async () => {
    const { operator, ana, ask } = await open();
    const id = await ask('mug');
    expect((await ana.command({ type: 'privacy.erase' })).error.code).toBe('redemption_open');
    await operator.decide(id, 'deliver');
    expect((await ana.command({ type: 'privacy.erase' })).error).toBeUndefined();
  });

  test('leaves requests that lead to nobody, however many there were', async () => {
    const codes = numbered(52);
    const { host, operator, ana, ask } = await open({ earned: 9000, codes: codes.slice(0, 50) });
    await operator.giftCard('card', codes.slice(50));
    for (let i = 0; i < codes.length; i++) await ask('card');
    await ana.command({ type: 'privacy.erase' });
    await host.advance(10_000);
    const stored = JSON.stringify(host.storage()['catalogue/demo.catalogue']);
    for (const trace of [ana.playerId, 'ana-at-acme']) expect(stored).not.toContain(trace);
    expect(JSON.stringify(host.storage())).not.toContain('CODE-');
    expect((await operator.requests()).map(({ playerId }) => playerId)).toEqual(
      codes.map(() => null),
    );
    expect(await operator.giftCard('card', ['CODE-0'])).toEqual({ added: 0, stock: 0 });
    expect(host.faults).toEqual([]);
  }, 30_000);
});

describe('the operator', () => {
  test('adds nothing with a code that any item has had', async () => {
    const { operator, ask } = await open();
    await ask('card');
    const codes = ['CODE-0', 'CODE-1', 'NEW', ' NEW '];
    expect(await operator.giftCard('card', codes)).toEqual({ added: 1, stock: 2 });
    expect(await operator.giftCard('other', codes)).toEqual({ added: 0, stock: 0 });
  });

  test('reads requests in pages, newest first', async () => {
    const { operator, ask } = await open();
    const ids = [await ask('card'), await ask('mug'), await ask('card')];
    const first = await operator.send('GET', '/requests?limit=2');
    const second = await operator.send('GET', `/requests?limit=2&after=${first.next}`);
    expect([...first.rows, ...second.rows].map(({ id }) => id)).toEqual(ids.reverse());
    expect(second.next).toBeUndefined();
  });

  test('gets a coded error for bad input, and changes nothing', async () => {
    const { host, operator } = await open();
    const before = host.storage();
    const answers = [
      await operator.put('card'),
      await operator.send('POST', '/items/mug/codes', { codes: ['A'] }),
      await operator.send('POST', '/items/none/codes', { codes: ['A'] }),
      await operator.decide('0'.repeat(32), 'deliver'),
      await operator.send('POST', '/items/card/codes', { codes: numbered(51) }),
      await operator.put('card', { kind: 'gift-card', stock: 9 }),
      await operator.put('mug', { price: 0 }),
      await new Operator(host, 'nobody').put('mug'),
      (await http(host, '/api/admin/partners/demo/catalogue/requests')).body,
    ];
    expect(answers.map(({ error }) => error.code)).toEqual([
      ...['wrong_kind', 'wrong_kind', 'not_found', 'not_found'],
      ...['bad_request', 'bad_request', 'bad_request', 'unknown_partner', 'invalid_token'],
    ]);
    expect(host.storage()).toEqual(before);
  });

  test('lists at most 100 items, and taking one off makes room', async () => {
    const operator = new Operator(testArcade());
    for (let i = 3; i < 100; i++) await operator.put(`item-${i}`);
    expect((await operator.put('extra')).error.code).toBe('catalogue_full');
    await operator.put('item-3', { listed: false });
    expect(await operator.put('extra')).toMatchObject({ listed: true });
  });
});

test('only the demo partner starts with items, all samples, and listing them again asks no room', async () => {
  const host = testArcade();
  await configure(host, {}, { partner: 'acme' });
  expect(await shelf(host, '?partner=acme')).toEqual({ items: [] });
  const { items } = await shelf(host);
  expect(items).toMatchObject([150, 300, 800].map((price) => ({ price, sample: true, stock: 25 })));
  host.unreachable.add('catalogue');
  expect(await shelf(host)).toEqual({ items });
});
