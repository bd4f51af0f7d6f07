import { describe, expect, test, vi } from 'vitest';
import { configure, Guest, http, testArcade } from '../testing/arcade.ts';
import { CHALLENGE_KINDS } from './rules/contest.ts';
import { BOOSTERS } from './rules/intent.ts';
import { deedsOf } from './rules/mission/deeds.ts';
import { boost } from './testing/boost.ts';
import { enterChallenge, finishChallenge, playChallenge } from './testing/challenge.ts';
import { easyStages, Player } from './testing/player.ts';
import { verifyRun } from './verify.ts';

const arrive = async (kind = 'mirror') => enterChallenge(await Guest.arrive(testArcade()), kind);
const logOf = ({ host, runId }) => http(host, `/api/runs/${runId}`);
const msToClose = ({ host, view }) => view.challenge.closesAt - host.clock.now();
const mirrorScore = async ({ guest }) => {
  const { eventRun, lastMirror } = (await guest.me()).challenge;
  return (eventRun ?? lastMirror).finish?.score;
};

describe('a challenge run', () => {
  test('ends with its moves, across a restart, and leaves the campaign as it was', async () => {
    const guest = await Guest.arrive(testArcade());
    const { fusion } = await guest.me();
    const ana = await enterChallenge(guest, 'mirror');
    await ana.send(ana.nextSwap());
    const { view } = ana;
    ana.host.restart();
    await ana.reconnect();
    expect(ana.view).toEqual(view);

    await finishChallenge(ana);
    expect(ana.view.status).toEqual({ type: 'finished', reason: 'out-of-moves' });
    expect(ana.socket.heard('run.settled')).toHaveLength(1);
    expect(await mirrorScore(ana)).toBe(ana.view.score);
    expect(await ana.summary()).toEqual(fusion);
    expect((await guest.ledger()).filter(({ reason }) => /^fusion/.test(reason))).toEqual([]);
    expect(ana.host.faults).toEqual([]);
  });

  test('counts for missions, but never as a victory', async () => {
    const { score, tally } = (await finishChallenge(await arrive(), 2)).view;
    const deeds = deedsOf({ type: 'challenge.ended', runId: 'demo.one', score, tally });
    expect(deeds).toMatchObject({ score, win: 0, stars: 0, ...tally.cleared });
  });

  test('refuses every booster at no cost, and knows nothing of a Turbo or a dragon', async () => {
    const guest = await Guest.arrive(testArcade());
    await configure(guest.host, { fusion: { stages: easyStages(1, { kit: 'b' }) } });
    for (const asset of [...BOOSTERS, 'turbo', 'legend-air'])
      await guest.grant({ asset, amount: 1 });
    const before = await Player.start(guest, 1);
    await guest.command({ type: 'dragon.activate', creature: 'legend-air' });
    await boost(before, 'turbo');
    await before.playOut();

    const ana = await enterChallenge(guest, 'mirror');
    const { items, booster, dragon } = await guest.me();
    expect([booster.activeBuffs.turbo, dragon.discovered['legend-air']]).not.toContain(undefined);
    expect(ana.view).toMatchObject({ turboUntil: 0, companion: null });
    for (const each of BOOSTERS) expect((await boost(ana, each)).error.code).toBe('no_boosters');
    expect((await guest.me()).items).toEqual(items);
  });

  test('takes no score from its player', async () => {
    const ana = await arrive();
    const { runId } = ana;
    const answers = [
      await ana.send({ ...ana.nextSwap(), score: 99_999 }),
      await ana.send({ type: 'run.close' }),
      await ana.guest.command({ type: 'fusion.settle', runId, score: 99_999 }),
    ];
    for (const { error } of answers) expect(error.code).toBe('bad_request');
    expect(ana.view).toMatchObject({ score: 0, status: { type: 'playing' } });
  });

  test('ends at the close with its score so far, with nobody connected', async () => {
    const ana = await arrive();
    await ana.send(ana.nextSwap());
    const { score } = ana.view;
    ana.host.restart();
    await ana.host.advance(msToClose(ana));
    await ana.reconnect();
    expect(ana.view).toMatchObject({ score, status: { type: 'finished', reason: 'closed' } });
    expect((await ana.summary()).liveRun).toBeNull();
    expect(verifyRun((await logOf(ana)).body).value.run.score).toBe(score);
  });

  test('takes no move at the close, even if its alarm is late', async () => {
    const ana = await arrive();
    const lastMoment = ana.view.challenge.closesAt - 1;
    const now = vi.spyOn(ana.host.clock, 'now').mockReturnValue(lastMoment);
    await ana.send(ana.nextSwap());
    now.mockReturnValue(lastMoment + 1);
    expect((await ana.send(ana.nextSwap())).error.code).toBe('run_over');
    expect(ana.view).toMatchObject({ turn: 1, status: { type: 'finished', reason: 'closed' } });
  });

  test('that no longer replays frees its player, with the score that they were told', async () => {
    const ana = await arrive();
    await ana.send(ana.nextSwap());
    const { score } = ana.view;
    const room = `run/${ana.runId}`;
    const [format, battle] = JSON.parse(ana.host.storage()[room].battle);
    await ana.host.load({ [room]: { battle: JSON.stringify([format, { ...battle, score: 1 }]) } });
    ana.host.restart();
    await ana.reconnect();
    expect(ana.socket.dismissal).toBe('unreadable_log');
    expect((await ana.summary()).liveRun).toBeNull();
    expect(await mirrorScore(ana)).toBe(score);
  });

  test('ends when its player is erased', async () => {
    const ana = await arrive();
    await ana.guest.command({ type: 'privacy.erase' });
    await ana.host.settle();
    expect(ana.view.status).toEqual({ type: 'finished', reason: 'abandoned' });
    expect(ana.host.faults).toEqual([]);
  });
});

describe('one live run', () => {
  test('a player is told of their run only once its room is open', async () => {
    const guest = await Guest.arrive(testArcade());
    guest.host.unreachable.add('run');
    await expect(enterChallenge(guest, 'mirror')).rejects.toThrow('No run came.');
    guest.host.unreachable.clear();
    await guest.host.advance(60_000);
    expect((await Player.start(guest, 1)).view.challenge.kind).toBe('mirror');
  });

  test('a stage keeps its player out of a challenge', async () => {
    const { guest } = await Player.arrive();
    await expect(enterChallenge(guest, 'mirror')).rejects.toThrow('run_live');
  });

  test('a challenge keeps its player out of a stage, from the moment that they ask for it', async () => {
    const guest = await Guest.arrive(testArcade());
    const start = () => guest.command({ type: 'fusion.start', stage: 1 });
    await guest.command({ type: 'consent.accept' });
    guest.host.unreachable.add('bracket');
    await guest.command({ type: 'challenge.enter', kind: 'mirror' });
    expect((await start()).error.code).toBe('run_live');

    guest.host.unreachable.clear();
    await guest.host.advance(60_000);
    expect((await start()).result).toMatchObject({ challenge: { kind: 'mirror' } });
    expect(Object.keys(guest.host.storage()).filter((key) => /^run\//.test(key))).toHaveLength(1);
  });
});

describe('an open seed', () => {
  test.each(CHALLENGE_KINDS)('of a %s is in nothing that a player can get', async (kind) => {
    const host = testArcade();
    const bodies = [];
    const { fetch } = host;
    vi.spyOn(host, 'fetch').mockImplementation(async (...request) => {
      const response = await fetch(...request);
      bodies.push(await response.clone().text());
      return response;
    });
    const [first, second] = [await Guest.arrive(host), await Guest.arrive(host)];
    const sockets = [await first.join('player', `demo.${first.playerId}`)];

    const ana = await enterChallenge(first, kind);
    const { bracketId } = ana.view.challenge;
    const code = kind === 'friend' ? (await first.me()).challenge.invite.code : undefined;
    sockets.push(await first.join('bracket', bracketId));
    await finishChallenge(ana, 3);
    const bia = await enterChallenge(second, kind, code);
    sockets.push(ana.socket, bia.socket, await second.join('bracket', bracketId));
    await bia.send(bia.nextSwap());
    for (const { guest, runId } of [ana, bia]) {
      const paths = ['', '/export', `/brackets/${bracketId}/replay`].map((end) => `/api/me${end}`);
      for (const path of [...paths, `/api/runs/${runId}`]) await guest.http(path);
    }

    const { seed } = ana.log[0].data;
    expect(seed).toMatch(/^[0-9a-f]{32}$/);
    expect(bia.log[0].data.seed).toBe(seed);
    expect(sockets.map(({ dismissal }) => dismissal).filter(Boolean)).toEqual([]);
    expect(bodies.join()).toContain('"frames"');
    expect([...bodies, ...sockets.flatMap(({ frames }) => frames)].join()).not.toContain(seed);
    const keepers = Object.entries(host.storage())
      .filter(([, values]) => JSON.stringify(values).includes(seed))
      .map(([room]) => room.split('/')[0]);
    expect(keepers.sort()).toEqual(['bracket', 'run', 'run']);
  });

  test('keeps a finished log back until the very close, and then it replays to the score', async () => {
    const ana = await finishChallenge(await arrive(), 3);
    await ana.host.advance(msToClose(ana) - 1);
    expect(await logOf(ana)).toMatchObject({ status: 409, body: { error: { code: 'seed_open' } } });
    await ana.host.advance(1);
    const { body } = await logOf(ana);
    expect(verifyRun(body).value.run.score).toBe(ana.view.score);
    expect(JSON.stringify(body)).toContain(ana.log[0].data.seed);
    expect(JSON.stringify(body)).not.toContain(ana.guest.playerId);
  });

  test('between friends is published as soon as both have finished', async () => {
    const ana = await finishChallenge(await arrive('friend'), 1);
    const { code } = (await ana.guest.me()).challenge.invite;
    expect((await logOf(ana)).body.error.code).toBe('seed_open');
    const bia = await playChallenge(await Guest.arrive(ana.host), 'friend', { code, moves: 2 });
    for (const player of [ana, bia]) {
      expect(verifyRun((await logOf(player)).body).value.run.score).toBe(player.view.score);
    }
  });
});
