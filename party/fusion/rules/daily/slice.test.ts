import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY_MS, dayNumber, HOUR_MS, nextMidnight } from '../../../platform/rules/time.ts';
import { Guest, testArcade } from '../../../testing/arcade.ts';
import { dailyConfigSchema } from '../../schemas/daily.ts';
import { dailySlice } from './slice.ts';

const config = dailyConfigSchema.parse({});
const START = Date.UTC(2030, 0, 1);

/** What a claim at each of these instants answers. */
function claimsAt(instants) {
  let state = dailySlice.initial;
  return instants.map((now) => {
    const context = { now, config, standing: { hasConsent: true } };
    const reply = dailySlice.apply(state, { type: 'daily.claim' }, context);
    if (!reply.ok) return reply.error.code;
    ({ state } = reply.value);
    return reply.value.result;
  });
}

const onDays = (...days) => claimsAt(days.map((day) => START + day * DAY_MS));

describe('11 Recompensa diária', () => {
  test('Elegibilidade: one claim a UTC day, which turns at midnight to the millisecond', () => {
    const replies = claimsAt([START, START + DAY_MS - 1, START + DAY_MS, START]);
    expect(replies).toMatchObject([{ day: 1 }, 'already_claimed', { day: 2 }, 'already_claimed']);
  });

  test('Streak: days in a row keep it, and a missed day restarts it', () => {
    const replies = onDays(0, 1, 2, 4, 5);
    expect(replies.map(({ streak }) => streak)).toEqual([1, 2, 3, 1, 2]);
    expect(replies[3].goods).toEqual(config.days[0]);
  });

  test('Prêmio final: the seventh day pays it, and the next begins a new calendar', () => {
    const replies = onDays(0, 1, 2, 3, 4, 5, 6, 7);
    expect(replies.map(({ goods }) => goods)).toEqual([...config.days, config.days[0]]);
    expect(replies[6].goods).toHaveProperty('egg-epic');
    expect(replies[7]).toMatchObject({ day: 1, streak: 8 });
  });

  test("Reposição: the day is the server's, and dailyReward outlives a restart", async () => {
    const guest = await Guest.arrive(testArcade());
    const { host } = guest;
    expect((await guest.command({ type: 'daily.claim' })).error.code).toBe('consent_required');
    await guest.command({ type: 'consent.accept' });
    await guest.command({ type: 'daily.claim', day: 7 });
    await host.advance(nextMidnight(host.clock.now()) - host.clock.now());
    host.restart();
    const { me } = await guest.command({ type: 'daily.claim' });
    expect(me.daily.dailyReward).toEqual({ lastClaimDay: dayNumber(host.clock.now()), streak: 2 });
  });

  test('Não permitir claim duplicado no mesmo dia: not by a retry, nor from a second tab', async () => {
    const guest = await Guest.arrive(testArcade());
    await guest.command({ type: 'consent.accept' });
    const claim = (key) => guest.command({ type: 'daily.claim' }, key);
    const [first, retry, other] = [await claim('one'), await claim('one'), await claim('two')];
    expect(retry.result).toEqual(first.result);
    expect(other.error.code).toBe('already_claimed');
    const paid = (await guest.ledger()).filter(({ reason }) => reason === 'daily.claim');
    expect(paid.map(({ asset, amount }) => [asset, amount])).toEqual(
      Object.entries(config.days[0]),
    );
  });

  test('whenever a player taps, each day with a tap pays exactly once', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(300)), (hours) => {
        const instants = hours.toSorted((a, b) => a - b).map((hour) => START + hour * HOUR_MS);
        const paid = claimsAt(instants).filter((reply) => reply !== 'already_claimed');
        expect(paid).toHaveLength(new Set(instants.map(dayNumber)).size);
      }),
    );
  });
});
