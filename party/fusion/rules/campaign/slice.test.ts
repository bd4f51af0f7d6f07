import { describe, expect, test } from 'vitest';
import { playerParty, playerRoom } from '../../../player/protocol.ts';
import { configure, Guest, http, testArcade } from '../../../testing/arcade.ts';
import { easyStages, Player, reach, win } from '../../testing/player.ts';
import { EMPTY_TALLY } from '../tally.ts';
import { DEFAULT_CAMPAIGN } from './config.ts';

const boss = { id: 'magma', health: 50, weakness: 'water', attack: 'rock', every: 4 };
const stages = easyStages(7).with(3, easyStages(4, { goals: [{ type: 'boss' }], boss })[3]);

async function arrive(fusion = {}) {
  const host = testArcade();
  await configure(host, { fusion: { stages, ...fusion } });
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  return guest;
}

const start = (guest, stage) => guest.command({ type: 'fusion.start', stage });
const claim = (guest, stage) => guest.command({ type: 'fusion.claim-chest', stage });
const paid = async (guest, reason) =>
  (await guest.ledger()).filter((it) => it.reason === reason).map((it) => [it.asset, it.amount]);

async function double(guest, price, runId) {
  runId ??= (await guest.me()).fusion.lastPayout.runId;
  return guest.command({ type: 'fusion.double', runId, price });
}

const settle = (guest, runId, changes) =>
  guest.host.rooms.call(playerParty, playerRoom(guest), {
    type: 'fusion.settle',
    runId,
    victory: null,
    score: 0,
    tally: EMPTY_TALLY,
    usedGrants: [],
    ...changes,
  });

/** Gives the code, having checked that nothing at all changed. */
async function refusal(guest, act) {
  const before = await guest.me();
  const { error } = await act();
  expect(await guest.me()).toEqual(before);
  return error?.code;
}

describe('03 Home', () => {
  test('Jogar: a stage takes its energy once, however many tabs ask', async () => {
    const ana = await arrive();
    const [first, second] = await Promise.all([start(ana, 1), start(ana, 1)]);
    expect(second.result).toEqual(first.result);
    expect(await paid(ana, 'fusion.start')).toEqual([['energy', -5]]);
  });

  test('Jogar: without the energy, nothing starts and nothing is spent', async () => {
    const ana = await arrive({ energy: { starter: { energy: 9 } } });
    await settle(ana, (await start(ana, 1)).result.runId);
    expect(await refusal(ana, () => start(ana, 1))).toBe('no_energy');
  });

  test('a run that the server could not replay gives its energy back', async () => {
    const ana = await arrive();
    await settle(ana, (await start(ana, 1)).result.runId, { tally: null });
    expect((await ana.me()).balances.energy).toBe(150);
  });

  test('every command needs consent, and a refused one brings no starter goods', async () => {
    const ana = await Guest.arrive(testArcade());
    const refill = () => ana.command({ type: 'energy.refill', price: 20 });
    for (const act of [
      () => start(ana, 1),
      () => claim(ana, 5),
      () => double(ana, 3, 'demo.a'),
      refill,
    ]) {
      expect(await refusal(ana, act)).toBe('consent_required');
    }
  });
});

describe('04 Mapa', () => {
  test('Desbloqueio: a stage opens only with the stars that it asks for', async () => {
    const ana = await arrive({ campaign: { bossPercent: 0 } });
    await reach(ana, 6, 1);
    await win(ana, 1, 3);
    expect((await start(ana, 6)).error).toEqual({
      code: 'stage_locked',
      message: 'This stage takes 8 stars, and you have 7.',
    });
    await win(ana, 2, 2);
    expect((await start(ana, 6)).result.stage).toBe(6);
  });

  test("Boss: its stage asks for the realm's stars", async () => {
    const ana = await arrive();
    await reach(ana, 4, 1);
    expect((await start(ana, 4)).error.message).toMatch('5 stars in world 1');
    await win(ana, 3, 3);
    expect((await start(ana, 4)).result.stage).toBe(4);
  });

  test('Recompensa rota: a chest opens at its milestone, and once', async () => {
    const ana = await arrive();
    await reach(ana, 5);
    expect(await refusal(ana, () => claim(ana, 5))).toBe('chest_locked');
    expect(await refusal(ana, () => claim(ana, 4))).toBe('unknown_chest');
    await win(ana, 5);
    const [first, second] = await Promise.all([claim(ana, 5), claim(ana, 5)]);
    expect(first.result).toEqual(DEFAULT_CAMPAIGN.chests[0].goods);
    expect(second.error.code).toBe('already_claimed');
    expect(await paid(ana, 'fusion.chest')).toEqual(Object.entries(first.result));
  });

  test('Sem fase acessível sem requisito: a locked or unknown stage costs nothing', async () => {
    const ana = await arrive();
    await settle(ana, (await start(ana, 1)).result.runId);
    expect(await refusal(ana, () => start(ana, 2))).toBe('stage_locked');
    expect(await refusal(ana, () => start(ana, 8))).toBe('unknown_stage');
    expect(await refusal(ana, () => start(ana, 0))).toBe('bad_request');
  });

  test('Progresso persistente após reinício: with the best of each stage', async () => {
    const ana = await arrive({ campaign: { stagesPerWorld: 2 } });
    await win(ana, 1, 3, 9500);
    await win(ana, 1, 1, 3000);
    await win(ana, 2, 2, 7000);
    ana.host.restart();
    const { progress, bestScores } = (await ana.me()).fusion;
    expect(progress).toEqual({ currentWorld: 2, currentStage: 3, starsByStage: { 1: 3, 2: 2 } });
    expect(bestScores).toEqual({ 1: 9500, 2: 7000 });
  });

  test('progress follows a campaign that the partner shortens', async () => {
    const ana = await arrive();
    await reach(ana, 4);
    await configure(ana.host, { fusion: { stages: easyStages(2) } });
    expect((await ana.me()).fusion.progress.currentStage).toBe(2);
  });

  test("a partner's campaign needs no session", async () => {
    const { host } = await arrive();
    const { body } = await http(host, '/api/fusion/campaign?partner=demo');
    expect(body.stages[3]).toMatchObject({ id: 4, world: 1, boss, cost: 5, realmGate: 5 });
    expect((await http(host, '/api/fusion/campaign?partner=nobody')).body.error.code).toBe(
      'unknown_partner',
    );
  });
});

describe('07 Vitória', () => {
  test('Cálculo: the goal, the score, the stars and a first win each pay a line', async () => {
    const ana = await arrive();
    await win(ana, 1, 2, 7600);
    expect((await ana.me()).fusion.lastPayout.lines).toEqual([
      { reason: 'goal', goods: { gold: 30 } },
      { reason: 'score', goods: { gold: 30 } },
      { reason: 'stars', goods: { gold: 20 } },
      { reason: 'first-win', goods: { gold: 40 } },
    ]);
    expect(await paid(ana, 'fusion.victory')).toEqual([['gold', 120]]);
  });

  test.each([
    [3, ['gems', -3]],
    ['video', ['video-double', -1]],
  ])('Double: for %s, the payout is paid a second time and no third', async (price, cost) => {
    const ana = await arrive();
    await ana.grant({ asset: 'video-double', amount: 2 });
    await win(ana, 1, 2, 7600);
    await double(ana, price);
    for (const again of [3, 'video']) {
      expect(await refusal(ana, () => double(ana, again))).toBe('already_claimed');
    }
    expect(await paid(ana, 'fusion.double')).toEqual([cost, ['gold', 120]]);
  });

  test('Double: not at another price, with no video, for an older run or from its own gems', async () => {
    const ana = await arrive({ energy: { starter: { gems: 1 } } });
    await win(ana, 1, 1);
    const older = (await ana.me()).fusion.lastPayout.runId;
    await win(ana, 2, 3);
    expect(await refusal(ana, () => double(ana, 2))).toBe('price_changed');
    expect(await refusal(ana, () => double(ana, 'video'))).toBe('insufficient_balance');
    expect(await refusal(ana, () => double(ana, 3, older))).toBe('no_payout');
    expect(await refusal(ana, () => double(ana, 3))).toBe('insufficient_balance');
  });

  test('Avanço: a victory on the board opens the next stage', async () => {
    const ana = await Player.arrive(stages);
    await ana.playOut();
    expect((await start(ana.guest, 2)).result.stage).toBe(2);
  });

  test('Claim: wherever the server dies, progress and payout are stored together', async () => {
    const outcomes = new Set();
    for (let step = 1; step <= 3; step++) {
      const ana = await arrive();
      const { runId } = (await start(ana, 1)).result;
      ana.host.crashAtStep(step);
      await settle(ana, runId, { victory: { stars: 1, score: 0 } }).catch(() => undefined);
      const { fusion, balances } = await ana.me();
      outcomes.add(`stage ${fusion.progress.currentStage}, ${balances.gold} gold`);
    }
    expect([...outcomes]).toEqual(['stage 1, 300 gold', 'stage 2, 380 gold']);
  });

  test('Sem duplicidade de claim: a settlement that comes again pays nothing', async () => {
    const ana = await arrive();
    const { runId } = (await start(ana, 1)).result;
    const again = () => settle(ana, runId, { victory: { stars: 1, score: 0 } });
    await again();
    await again();
    const { result: live } = await start(ana, 2);
    await again();
    expect(await paid(ana, 'fusion.victory')).toEqual([['gold', 80]]);
    expect((await ana.me()).fusion.liveRun).toEqual(live);
  });
});
