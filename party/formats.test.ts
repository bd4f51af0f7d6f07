import { describe, expect, test } from 'vitest';
import { Seated } from './arena/testing/duel.ts';
import { restore, signedIn } from './identity/testing/sign-in.ts';
import { simulate } from './payments/testing/buyer.ts';
import { firstBrokenLink } from './platform/rules/chain.ts';
import { MINUTE_MS } from './platform/rules/time.ts';
import { Guest, http, testArcade } from './testing/arcade.ts';
import fixture from './testing/fixtures/format-1.json';

/** Both players come back as they would on a new phone: one by signing in, one by her code. */
async function reopen() {
  const host = testArcade(2);
  await host.load(fixture.rooms);
  const { body } = await restore(host, fixture.recoveryCode);
  const bia = new Guest(host, body.playerId, body.token);
  return { host, bia, ana: await signedIn(host, { sub: 'ana' }) };
}

describe('what format 1 stored', () => {
  test('opens with each player, their wallet and their progress', async () => {
    const { host, ana, bia } = await reopen();
    expect([ana.playerId, bia.playerId]).toEqual([fixture.players.ana, fixture.players.bia]);
    const me = await ana.me();
    expect(me).toMatchObject({
      balances: { vira: 1680 },
      earned: 250,
      items: { 'golden-goal': 1, 'box-prize': 1 },
      standing: { signedIn: true, hasConsent: true },
      profile: { nickname: 'Aninha' },
    });
    expect(me.fusion.progress).toMatchObject({ currentStage: 2, starsByStage: { 1: 3 } });
    expect(me.fusion.bestScores).toEqual({ 1: fixture.scores.stage });
    const coins = (await ana.ledger()).filter(({ asset }) => asset === 'vira');
    expect(coins.map(({ amount }) => amount)).toEqual([1000, 1100, -500, 400, -150, 30, -200]);
    expect((await ana.http('/api/me/redemptions')).body.requests).toMatchObject([
      { state: 'delivered' },
    ]);
    expect(host.faults).toEqual([]);
  });

  test('keeps the rating, the leaderboard and the pass', async () => {
    const { host, ana } = await reopen();
    const { ladder, pass } = await ana.me();
    expect(ladder.ratings.pure.rating).toBeCloseTo(1662.31);
    expect(pass.games.arena.xp).toBe(100);
    const { rows } = (await http(host, '/api/leaderboards/arena-pure')).body;
    expect(rows.map(({ nickname }) => nickname)).toEqual(['Aninha', null]);
  });

  test('hatches the egg that was in its nest, and keeps the streak, the clan and the mirror run', async () => {
    const { host, ana } = await reopen();
    await host.advance(MINUTE_MS);
    const { me } = await ana.command({ type: 'hatch.open', slot: 0 });
    expect(Object.keys(me.dragon.discovered)).toHaveLength(1);
    expect((await ana.command({ type: 'daily.claim' })).error.code).toBe('already_claimed');
    expect((await ana.command({ type: 'clan.ask', element: 'fire' })).error).toBeUndefined();
    expect(me.challenge.eventRun.finish).toMatchObject({ score: fixture.scores.mirror, place: 1 });
    expect(host.faults).toEqual([]);
  });

  test("keeps a partner's API key, its audit trail, its lists and a grant that is waiting", async () => {
    const { host } = await reopen();
    const headers = { Authorization: `Bearer ${fixture.apiKey}` };
    const rows = async (list) =>
      (await http(host, `/api/admin/partners/demo/${list}`, undefined, headers)).body.rows;
    expect(await rows('players?q=anin')).toMatchObject([{ playerId: fixture.players.ana }]);
    expect(await rows('matches')).toHaveLength(2);
    expect((await rows('audit')).length).toBeGreaterThan(2);
    const caio = await signedIn(host, { sub: 'caio' });
    expect((await caio.me()).balances.vira).toBe(1070);
  });

  test('still knows its idempotency keys', async () => {
    const { ana } = await reopen();
    const { me } = await ana.command({ type: 'shop.buy', sku: 'golden-goal' }, 'first-card');
    expect(me.balances.vira).toBe(1680);
  });

  test('credits the Pix that was pending, and returns to the board that was in play', async () => {
    const { bia } = await reopen();
    const { pix, fusion, balances } = await bia.me();
    await simulate(bia, pix.order.orderId);
    expect((await bia.me()).balances.vira).toBe(balances.vira + 1100);
    const run = await bia.join('run', fusion.liveRun.runId);
    expect(run.heard('run.state')[0].view.board).toEqual(fixture.board);
  });

  test('plays on in the live match, with the VIP card that was paid for, and keeps the finished log', async () => {
    const { host, ana, bia } = await reopen();
    const guest = [ana, bia].find(({ playerId }) => playerId === fixture.players.defender);
    const defender = await Seated.join(guest, (await guest.me()).arena.liveMatch);
    expect(await defender.play('super-wall')).toBeUndefined();
    expect(defender.view.history.map(({ goals }) => goals)).toEqual([1, 0, 0]);

    const { body } = await http(host, `/api/matches/${fixture.finishedMatch}`);
    expect([body.entries.length > 4, firstBrokenLink(body.entries)]).toEqual([true, -1]);
    expect(host.faults).toEqual([]);
  });
});
