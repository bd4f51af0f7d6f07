import { describe, expect, test } from 'vitest';
import { Guest, testArcade } from '../../../testing/arcade.ts';
import { Player } from '../../testing/player.ts';
import { LAST_STEP } from './steps.ts';

const rewardsOf = async (guest) =>
  (await guest.ledger())
    .filter(({ reason }) => reason === 'tutorial.reward')
    .map(({ asset, amount }) => [asset, amount]);

const ONE_REWARD = [
  ['gold', 200],
  ['gems', 10],
];

describe('20 Modais', () => {
  test('Tutorial: completing it pays once, however often it is replayed', async () => {
    const { guest } = await Player.arrive();
    for (let round = 0; round < 2; round++) {
      await guest.command({ type: 'tutorial.restart' });
      await guest.command({ type: 'tutorial.reach', step: LAST_STEP });
      await guest.command({ type: 'tutorial.reach', step: LAST_STEP });
    }
    expect(await rewardsOf(guest)).toEqual(ONE_REWARD);
  });

  test('Tutorial: it is played on a board, and nowhere else', async () => {
    const guest = await Guest.arrive(testArcade());
    await guest.command({ type: 'consent.accept' });
    const { error } = await guest.command({ type: 'tutorial.reach', step: LAST_STEP });
    expect(error.code).toBe('no_run');
  });

  test('Tutorial: a victory in the middle of it completes it', async () => {
    const player = await Player.arrive();
    await player.guest.command({ type: 'tutorial.reach', step: 1 });
    await player.playOut();
    expect((await player.guest.me()).tutorial).toMatchObject({ isDue: false, step: LAST_STEP });
    expect(await rewardsOf(player.guest)).toEqual(ONE_REWARD);
  });

  test('Tutorial: closing it early keeps the reward for another time', async () => {
    const player = await Player.arrive();
    await player.guest.command({ type: 'tutorial.reach', step: 1 });
    await player.guest.command({ type: 'tutorial.close' });
    await player.playOut();
    expect((await player.guest.me()).tutorial).toMatchObject({ isDue: false, rewardedAt: null });
  });
});
