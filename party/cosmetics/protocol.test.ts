import { expect, test } from 'vitest';
import { Duel } from '../arena/testing/duel.ts';
import { Guest, testArcade } from '../testing/arcade.ts';

const wear = (slot, item) => ({ type: 'cosmetic.wear', slot, item });

async function ownerOf(...assets) {
  const guest = await Guest.arrive(testArcade());
  for (const asset of assets) await guest.grant({ asset, amount: 1 });
  return guest;
}

test('one cosmetic is worn in each slot, and wearing spends none', async () => {
  const ana = await ownerOf('kit-ember', 'kit-macaw', 'ball-neon');
  await ana.command(wear('kit', 'kit-ember'));
  await ana.command(wear('ball', 'ball-neon'));
  await ana.command(wear('kit', 'kit-macaw'));
  const { me } = await ana.command(wear('ball', null));
  expect(me.cosmetic.look).toEqual({ kit: 'kit-macaw' });
  expect(me.items).toEqual({ 'kit-ember': 1, 'kit-macaw': 1, 'ball-neon': 1 });
});

test.each([
  ['not_owned', wear('kit', 'kit-panther')],
  ['unknown_item', wear('ball', 'kit-ember')],
  ['unknown_item', wear('kit', 'vira')],
  ['bad_request', wear('hat', 'kit-ember')],
])('%s leaves the look as it was: %j', async (code, command) => {
  const ana = await ownerOf('kit-ember');
  expect((await ana.command(command)).error.code).toBe(code);
  expect((await ana.me()).cosmetic.look).toEqual({});
});

test('the opponent sees what a player wears', async () => {
  const ana = await ownerOf('back-bolt');
  await ana.command(wear('card-back', 'back-bolt'));
  const { a, b } = await Duel.between([ana, await Guest.arrive(ana.host)]);
  const { looks } = (a.guest === ana ? b : a).socket.heard().findLast((frame) => frame.looks);
  expect(Object.values(looks)).toContainEqual({ 'card-back': 'back-bolt' });
});
