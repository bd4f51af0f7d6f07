import { expect, test } from 'vitest';
import { Guest, testArcade } from '../../../testing/arcade.ts';

async function consenting() {
  const host = testArcade();
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  return { host, guest };
}

test('03 Persistência: lastEntryAt is the last time at home, lastSelectedTab the last tab', async () => {
  const { host, guest } = await consenting();
  const lastEntryAt = host.clock.now();
  await guest.command({ type: 'home.enter' });
  await host.advance(5000);
  await guest.command({ type: 'home.enter', tab: 'map' });
  await host.restart();
  expect((await guest.me()).home).toMatchObject({ lastEntryAt, lastSelectedTab: 'map' });
});

test('01 Persistência: lastBootAt and bootVersion change with a boot, and only then', async () => {
  const { host, guest } = await consenting();
  const lastBootAt = host.clock.now();
  await guest.command({ type: 'home.enter', bootVersion: 'AB12' });
  await host.advance(5000);
  const { me } = await guest.command({ type: 'home.enter' });
  expect(me.home).toMatchObject({ lastBootAt, bootVersion: 'AB12' });
});

test('an entry before consent is refused, and stores nothing', async () => {
  const host = testArcade();
  const guest = await Guest.arrive(host);
  const { error } = await guest.command({ type: 'home.enter', bootVersion: 'AB12' });
  expect(error.code).toBe('consent_required');
  expect((await guest.me()).home.lastBootAt).toBeNull();
  expect((await guest.me()).balances.gold).toBe(0);
});

test('a tab or a version that is not a plain name is refused', async () => {
  const { guest } = await consenting();
  const before = (await guest.me()).home;
  for (const bad of [{ tab: '<b>' }, { tab: 'a'.repeat(25) }, { bootVersion: 'x'.repeat(41) }]) {
    expect((await guest.command({ type: 'home.enter', ...bad })).error).toBeDefined();
  }
  expect((await guest.me()).home).toEqual(before);
});
