import { expect, test } from 'vitest';
import { configure, testArcade } from '../testing/arcade.ts';
import { partnerParty, partnerRoom, settingsFor } from './protocol.ts';

test('the demo partner exists from the start, with every default', async () => {
  const { revision, origins, config } = await settingsFor(testArcade().rooms, 'demo');
  expect({ revision, origins }).toEqual({ revision: 1, origins: ['*'] });
  expect(config.arena.deck).toEqual({ left: 4, center: 3, right: 3 });
});

test('a change makes a new numbered snapshot, which other rooms see within 30 s', async () => {
  const host = testArcade();
  await settingsFor(host.rooms, 'demo');
  const change = { type: 'partner.configure', origins: [], config: { arena: { graceMs: 5000 } } };
  await host.rooms.call(partnerParty, partnerRoom('demo'), change);

  await host.advance(29_999);
  expect((await settingsFor(host.rooms, 'demo')).revision).toBe(1);
  await host.advance(1);
  const { revision, config } = await settingsFor(host.rooms, 'demo');
  expect([revision, config.arena.graceMs, config.arena.decisionMs]).toEqual([2, 5000, 20_000]);
});

test.each([
  [{ arena: { deck: { left: 1, center: 1, right: 1 } } }, ['*'], /arena\.deck/],
  [{ jogadas: { turbo: { min: 9, max: 1 } } }, ['*'], /jogadas\.turbo/],
  [{ roulette: {} }, ['*'], /roulette/],
  [{}, ['not a site'], /origins\.0/],
])(
  'bad configuration %# is refused by name, and changes nothing',
  async (config, origins, name) => {
    const host = testArcade();
    await expect(configure(host, config, { origins })).rejects.toThrow(name);
    expect((await settingsFor(host.rooms, 'demo')).revision).toBe(1);
  },
);
