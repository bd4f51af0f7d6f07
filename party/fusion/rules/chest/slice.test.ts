import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '../../../platform/rules/time.ts';
import { configure, Guest, testArcade } from '../../../testing/arcade.ts';

async function atHome(chest?) {
  const host = testArcade();
  if (chest) await configure(host, { fusion: { chest } });
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  await guest.command({ type: 'home.enter' });
  const open = (tier, key?) => guest.command({ type: 'chest.open', tier }, key);
  const paid = async () => (await guest.ledger()).filter(({ reason }) => reason === 'timed-chest');
  return { host, guest, open, paid };
}

describe('03 Home: baús com timers', () => {
  test('the timers start at the first entry, and a later one does not move them', async () => {
    const { host, guest } = await atHome();
    const start = host.clock.now();
    await host.advance(MINUTE_MS);
    const { me } = await guest.command({ type: 'home.enter' });
    expect(me.chest.map(({ readyAt }) => (readyAt - start) / MINUTE_MS)).toEqual([0, 10, 480]);
  });

  test('a chest gives exactly what it showed, and fills again from its opening', async () => {
    const { host, guest, open } = await atHome();
    await host.advance(25 * MINUTE_MS);
    const before = await guest.me();
    const { result, me } = await open('silver');
    expect(result.contents).toEqual(before.chest[1].contents);
    expect(me.balances.gold - before.balances.gold).toBe(100);
    expect(me.items.hint - before.items.hint).toBe(1);
    expect(me.chest[1].readyAt).toBe(host.clock.now() + 240 * MINUTE_MS);
  });

  test("Timers: a chest opens on the server's instant, and not a millisecond sooner", async () => {
    const { host, open } = await atHome();
    await host.advance(10 * MINUTE_MS - 1);
    expect((await open('silver')).error.code).toBe('chest_not_ready');
    await host.advance(1);
    expect((await open('silver')).error).toBeUndefined();
  });

  test('a doubled claim pays once, with the same key or from a second tab', async () => {
    const { open, paid } = await atHome();
    const replies = await Promise.all([open('wood', 'one'), open('wood', 'one'), open('wood')]);
    expect(replies.map(({ error }) => error?.code)).toEqual([
      undefined,
      undefined,
      'chest_not_ready',
    ]);
    expect(await paid()).toHaveLength(1);
  });

  test('no chest opens before consent or the first entry, and an unknown one is refused', async () => {
    const guest = await Guest.arrive(testArcade());
    const code = async (tier) => (await guest.command({ type: 'chest.open', tier })).error.code;
    expect(await code('wood')).toBe('consent_required');
    await guest.command({ type: 'consent.accept' });
    expect(await code('wood')).toBe('chest_not_ready');
    expect(await code('diamond')).toMatch(/^(bad|invalid)_/);
  });

  test("however a player waits and taps, openings are the partner's interval apart", async () => {
    const waits = fc.array(fc.integer({ min: 0, max: 20 }), { maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(waits, async (minutes) => {
        const { host, open, paid } = await atHome({ wood: { minutes: 7, contents: { gems: 2 } } });
        let [idle, due] = [Infinity, 0];
        for (const wait of minutes) {
          await host.advance(wait * MINUTE_MS);
          await open('wood');
          idle += wait;
          if (idle >= 7) [idle, due] = [0, due + 1];
        }
        expect((await paid()).map(({ asset }) => asset)).toEqual(Array(due).fill('gems'));
      }),
      { numRuns: 6 },
    );
  });
});
