import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../platform/rules/time.ts';
import { seasonAt } from '../seasons/protocol.ts';
import { configure, Guest, testArcade } from '../testing/arcade.ts';
import { KEPT_SEATS } from './rules/challenge/seats.ts';
import { drawParty } from './schemas/bracket.ts';
import { bracketOf, enterChallenge, finishChallenge, playChallenge } from './testing/challenge.ts';
import { Player } from './testing/player.ts';

const MOVES = 3;

async function arrive(names = ['Ana', 'Bia', 'Caio'], challenge = {}) {
  const host = testArcade();
  await configure(host, { fusion: { challenge: { moves: MOVES, ...challenge } } });
  const guests = [];
  for (const nickname of names) {
    const guest = await Guest.arrive(host);
    await guest.command({ type: 'consent.accept' });
    await guest.command({ type: 'profile.rename', nickname });
    guests.push(guest);
  }
  return [host, ...guests];
}

const mine = async (guest) => (await guest.me()).challenge;
const bracketIdOf = (player) => player.view.challenge.bracketId;
const seedOf = (player) => player.log[0].data.seed;
const replayOf = (player) => player.guest.http(`/api/me/brackets/${bracketIdOf(player)}/replay`);
const linkBy = async (guest) => (await guest.command({ type: 'challenge.invite' })).result;
const ladderOf = async (guest, query = '') =>
  (await guest.http(`/api/leaderboards/fusion${query}`)).body;
const storedBy = (host, party) =>
  JSON.stringify(Object.entries(host.storage()).filter(([room]) => room.startsWith(`${party}/`)));

describe('14 Desafio espelhado', () => {
  test('Fairness: everyone in a bracket gets the same board, on the terms that it opened with', async () => {
    const [host, ana, bia] = await arrive();
    const first = await enterChallenge(ana, 'mirror');
    await configure(host, { fusion: { challenge: { moves: 9 } } });
    const second = await enterChallenge(bia, 'mirror');
    expect(second.view).toEqual(first.view);
    expect(second.view.movesLeft).toBe(MOVES);
  });

  test('Definition of Done: the seed is identical for the whole bracket, and reaches no player', async () => {
    const [host, ana, bia] = await arrive();
    const players = [await playChallenge(ana, 'mirror'), await playChallenge(bia, 'mirror')];
    const [seed, other] = players.map(seedOf);
    const socket = await ana.join('bracket', bracketIdOf(players[0]));
    const replay = await replayOf(players[0]);
    const seen = [socket.frames, players[0].socket.frames, replay, await ana.me()];
    expect(other).toBe(seed);
    expect(storedBy(host, 'bracket')).toContain(`\\"mirrorSeed\\":\\"${seed}`);
    expect(JSON.stringify(seen) + storedBy(host, 'player')).not.toContain(seed);
    expect(JSON.stringify(seen)).not.toContain(bia.playerId);
    expect(replay.body.rival).toBe(null);

    await host.advance(DAY_MS);
    expect((await replayOf(players[0])).body.rival.runId).toBe(players[1].runId);
    expect(seedOf(await enterChallenge(ana, 'mirror'))).not.toBe(seed);
  });

  test("Fairness: a rival's points move by move stay hidden until the close", async () => {
    const [host, ana, bia] = await arrive();
    const { view } = await playChallenge(ana, 'mirror');
    const id = bracketIdOf(await playChallenge(bia, 'mirror'));
    expect((await bracketOf(bia, id)).rival).toMatchObject({ score: view.score, scores: [] });
    await host.advance(DAY_MS);
    expect((await bracketOf(bia, id)).rival.scores).toHaveLength(MOVES);
  });

  test('Pontuação: the ranking is by score, and a tie goes to whoever got there first', async () => {
    const [, ana, bia, caio] = await arrive();
    const slow = await enterChallenge(ana, 'mirror');
    await playChallenge(caio, 'mirror', { moves: 1 });
    const { view } = await playChallenge(bia, 'mirror');
    await finishChallenge(slow);
    const { rows, you, rival } = await bracketOf(ana, bracketIdOf(slow));
    expect(rows.map(({ nickname }) => nickname)).toEqual(['Bia', 'Ana', 'Caio']);
    expect([you.place, you.score, rival.nickname]).toEqual([2, view.score, 'Bia']);
    expect((await bracketOf(bia, bracketIdOf(slow))).rival.nickname).toBe('Ana');
  });

  test('Recompensa: trophies by place are paid once with nobody connected, and scores add up over the season', async () => {
    const [host, ana, bia, caio] = await arrive();
    await playChallenge(ana, 'mirror', { moves: 1 });
    const first = await playChallenge(bia, 'mirror');
    await playChallenge(caio, 'mirror', { moves: 0 });
    const { rows } = await bracketOf(ana, bracketIdOf(first));
    expect(rows.map(({ trophies }) => trophies)).toEqual([30, 20, 0]);
    expect(await mine(ana)).toMatchObject({ trophies: 0, eventRun: { finish: { place: 1 } } });

    await host.advance(DAY_MS);
    const finish = { place: 2, total: 3, trophies: 20 };
    expect(await mine(ana)).toMatchObject({ trophies: 20, eventRun: null, lastMirror: { finish } });
    const second = await playChallenge(bia, 'mirror');
    const sum = first.view.score + second.view.score;
    expect(await mine(bia)).toMatchObject({ trophies: 30, seasonPoints: sum });
    expect(await ladderOf(bia)).toMatchObject({ total: 2, you: { rank: 1, score: sum } });
  });

  test('a run that is still open at the freeze keeps its place and trophies, and scores in no season', async () => {
    const [host, ana] = await arrive(['Ana']);
    const season = seasonAt(host.clock.now());
    await host.advance(season.endsAt - host.clock.now() - 1000);
    const player = await enterChallenge(ana, 'mirror');
    await player.send(player.nextSwap());
    await host.advance(2000);
    const { challenge, fusion } = await ana.me();
    expect(challenge.lastMirror.finish).toMatchObject({
      score: player.view.score,
      seasonPoints: 0,
    });
    expect([challenge.trophies, challenge.seasonPoints, fusion.liveRun]).toEqual([30, 0, null]);
    expect((await ladderOf(ana)).total).toBe(0);
    expect((await ladderOf(ana, `?season=${season.number}`)).total).toBe(0);
  });

  test('a second attempt, an entry during a run and a stranger at the socket are refused', async () => {
    const [, ana, bia] = await arrive();
    const player = await enterChallenge(ana, 'mirror');
    await expect(enterChallenge(ana, 'ghost')).rejects.toThrow('run_live');
    await finishChallenge(player, 0);
    await expect(enterChallenge(ana, 'mirror')).rejects.toThrow('already_played');
    expect((await bia.join('bracket', bracketIdOf(player))).dismissal).toBe('not_entered');
    await Player.start(bia, 1);
    await expect(enterChallenge(bia, 'mirror')).rejects.toThrow('run_live');
  });

  test('fifty-two who enter at once fill one bracket and spill into others', async () => {
    const host = testArcade();
    const guests = await Promise.all(Array.from({ length: 52 }, () => Guest.arrive(host)));
    await Promise.all(guests.map((it) => it.command({ type: 'consent.accept' })));
    await Promise.all(guests.map((it) => it.command({ type: 'challenge.enter', kind: 'mirror' })));
    await host.settle();
    const sizes = {};
    for (const guest of guests) {
      const { bracketId } = (await mine(guest)).eventRun;
      sizes[bracketId] = (sizes[bracketId] ?? 0) + 1;
    }
    expect(Math.max(...Object.values(sizes))).toBe(50);
    await host.advance(DAY_MS);
    const { bracketId, finish } = (await mine(guests[9])).lastMirror;
    expect(finish).toMatchObject({ total: sizes[bracketId], trophies: 0 });
    expect(host.faults).toEqual([]);
  }, 30_000);
});

describe("a friend's challenge", () => {
  test("shows each the other's score live, closes when both have finished, and pays nothing", async () => {
    const [, ana, bia] = await arrive();
    const { code, bracketId } = await linkBy(ana);
    const socket = await bia.join('bracket', bracketId);
    const seen = () => socket.heard('bracket.state').at(-1).view;
    expect(seen()).toMatchObject({ you: null, rival: { nickname: 'Ana', status: 'waiting' } });

    const guest = await enterChallenge(bia, 'friend', code.toUpperCase());
    const maker = await enterChallenge(ana, 'friend', code);
    await maker.send(maker.nextSwap());
    expect(seen().rival).toMatchObject({ status: 'playing', scores: [maker.view.score] });
    await finishChallenge(guest);
    expect((await replayOf(guest)).body.rival).toBe(null);
    await finishChallenge(maker, 1);
    expect(seen().isClosed).toBe(true);
    expect((await bia.http(`/api/runs/${maker.runId}`)).status).toBe(200);
    expect(await mine(ana)).toMatchObject({ trophies: 0, seasonPoints: 0, left: { friend: 4 } });
    expect((await ladderOf(ana)).total).toBe(0);
  });

  test('refuses a second go, a third player, and a link that is unknown or expired, at no cost', async () => {
    const [host, ana, bia, caio] = await arrive();
    await playChallenge(ana, 'friend', { moves: 0 });
    const { code } = (await mine(ana)).invite;
    await expect(enterChallenge(ana, 'friend', code)).rejects.toThrow('already_played');
    await enterChallenge(bia, 'friend', code);
    await expect(enterChallenge(caio, 'friend', code)).rejects.toThrow('bracket_full');
    await expect(enterChallenge(caio, 'friend', 'abcdefgh')).rejects.toThrow('bracket_unknown');
    await expect(enterChallenge(caio, 'friend', 'no')).rejects.toThrow('bracket_unknown');
    expect(await mine(caio)).toMatchObject({ entering: null, left: { friend: 5 } });
    const unused = await linkBy(ana);
    await host.advance(DAY_MS);
    await expect(enterChallenge(caio, 'friend', unused.code)).rejects.toThrow('bracket_closed');
  });

  test('closes a link whose maker was erased before playing it', async () => {
    const [host, ana, bia] = await arrive();
    const { code } = await linkBy(ana);
    await ana.command({ type: 'privacy.erase' });
    await host.settle();
    await expect(enterChallenge(bia, 'friend', code)).rejects.toThrow('bracket_closed');
  });

  test('has a daily limit, which playing your own link does not count twice', async () => {
    const [host, ana] = await arrive(['Ana'], { friendsADay: 1 });
    const { code } = await linkBy(ana);
    expect((await ana.command({ type: 'challenge.invite' })).error.code).toBe('daily_limit');
    await playChallenge(ana, 'friend', { code, moves: 0 });
    await host.advance(DAY_MS);
    expect((await mine(ana)).left.friend).toBe(1);
  });
});

describe('14a Desafio fantasma', () => {
  test('Ghost: the rival is a whole recorded run, known at the start, or a labelled bot', async () => {
    const [, ana, bia] = await arrive();
    const first = await playChallenge(ana, 'ghost');
    const second = await enterChallenge(bia, 'ghost');
    const [before, after] = [
      await bracketOf(ana, bracketIdOf(first)),
      await bracketOf(bia, bracketIdOf(second)),
    ];
    expect(before.rival).toMatchObject({ isBot: true, place: null, scores: { length: MOVES } });
    expect(after.rival).toMatchObject({ isBot: false, nickname: 'Ana', scores: before.you.scores });
    expect(after.rows.map(({ nickname }) => nickname)).toEqual(['Ana']);
    expect((await replayOf(second)).body.error.code).toBe('run_unfinished');
  });

  test('Anti-cheat: no command or socket takes a score', async () => {
    const [, ana] = await arrive(['Ana']);
    const player = await enterChallenge(ana, 'ghost');
    const { runId } = player;
    const socket = await ana.join('bracket', bracketIdOf(player));
    const answers = [
      await ana.command({ type: 'challenge.enter', kind: 'mirror', score: 9 }),
      await ana.command({
        type: 'challenge.scored',
        runId,
        score: 9,
        place: 1,
        total: 1,
        tally: null,
      }),
      await socket.send({ type: 'bracket.move', runId, playerId: ana.playerId, scores: [9] }),
    ];
    expect(answers.map(({ error }) => error.code)).toEqual(Array(3).fill('bad_request'));
    expect((await bracketOf(ana, bracketIdOf(player))).you.score).toBe(0);
  });

  test('Resultado: the place on the track is brought up to date after the run, with no season points', async () => {
    const [, ana, bia] = await arrive();
    const first = await playChallenge(ana, 'ghost', { moves: 1 });
    const { runId } = await playChallenge(bia, 'ghost');
    const finish = { place: 1, total: 2, seasonPoints: 0 };
    expect((await mine(bia)).ghostReplay).toMatchObject({ runId, finish });
    expect((await bracketOf(ana, bracketIdOf(first))).you.place).toBe(2);
    expect((await ladderOf(bia)).total).toBe(0);
  });

  test("Definition of Done: the score on the player's screen, on the server and in the replay is one", async () => {
    const [, ana] = await arrive(['Ana']);
    const player = await playChallenge(ana, 'ghost');
    const shown = player.socket.heard('run.state').map(({ view, steps }) => ({ view, steps }));
    const { you, rival } = (await replayOf(player)).body;
    const bracket = await bracketOf(ana, bracketIdOf(player));
    expect(you.frames).toEqual(shown);
    expect(rival.frames.slice(1).map(({ view }) => view.score)).toEqual(bracket.rival.scores);
    expect((await mine(ana)).ghostReplay.finish.score).toBe(player.view.score);
  });

  test('each race of a day has a seed of its own, up to the daily limit', async () => {
    const [, ana] = await arrive(['Ana']);
    const seeds = new Set();
    for (let i = 0; i < 3; i++) seeds.add(seedOf(await playChallenge(ana, 'ghost', { moves: 0 })));
    expect(seeds.size).toBe(3);
    await expect(enterChallenge(ana, 'ghost')).rejects.toThrow('daily_limit');
  });
});

describe('a bracket', () => {
  test("follows a change of nickname, and gives an erased player's place to the next", async () => {
    const [host, ana, bia] = await arrive();
    const player = await playChallenge(ana, 'mirror');
    await playChallenge(bia, 'mirror', { moves: 1 });
    await enterChallenge(ana, 'friend');
    await ana.command({ type: 'profile.rename', nickname: 'Aninha' });
    await host.settle();
    expect((await bracketOf(bia, bracketIdOf(player))).rival.nickname).toBe('Aninha');
    await ana.command({ type: 'privacy.erase' });
    await host.advance(DAY_MS);
    const { rows } = await bracketOf(bia, bracketIdOf(player));
    expect(rows).toMatchObject([{ nickname: 'Bia', place: 1, trophies: 30 }]);
    expect(storedBy(host, 'bracket') + storedBy(host, 'draw')).not.toMatch(
      new RegExp(`Ana|Aninha|${ana.playerId}`),
    );
  });

  test('forgets a player who was erased on their way in, and ends their run', async () => {
    const [host, ana] = await arrive(['Ana']);
    const terms = { kind: 'mirror', closesAt: host.clock.now() + DAY_MS, revision: 1, moves: 1 };
    await ana.command({ type: 'privacy.erase' });
    await host.rooms.call(drawParty, 'demo.mirror-1', {
      type: 'draw.enter',
      terms: { ...terms, trophies: [] },
      person: { playerId: ana.playerId, nickname: 'Ana', level: 0 },
      runId: 'demo.late',
    });
    await host.settle();
    expect(storedBy(host, 'bracket')).toContain('hasFinished\\":true');
    expect(storedBy(host, 'bracket')).not.toMatch(new RegExp(`Ana|${ana.playerId}`));
  });

  test('forgets a player once it is closed and no longer among their latest', async () => {
    const [host, ana] = await arrive(['Ana'], { friendsADay: 8 });
    for (let i = 0; i < 16; i++) {
      await linkBy(ana);
      if (i === 7) await host.advance(DAY_MS);
    }
    await host.settle();
    expect(storedBy(host, 'bracket').split(ana.playerId).length - 1).toBe(KEPT_SEATS);
  });

  test('loses and doubles no attempt, point or trophy, wherever the server dies', async () => {
    const [host, ana] = await arrive(['Ana'], { moves: 1 });
    const enter = { type: 'challenge.enter', kind: 'mirror' };
    let [step, points, hasCrashed] = [0, 0, true];
    const crashing = async (work, wait = 10_000) => {
      host.crashAtStep(step);
      await work().catch(() => undefined);
      await host.advance(wait);
      hasCrashed ||= !host.willCrash;
      host.crashAtStep(Infinity);
      await host.advance(10_000);
    };
    while (hasCrashed) {
      [step, hasCrashed] = [step + 1, false];
      const { number } = seasonAt(host.clock.now());
      await crashing(() => ana.command(enter, `day-${step}`));
      await ana.command(enter, `day-${step}`);
      await host.settle();
      const player = await Player.start(ana, 1);
      await crashing(() => player.send(player.nextSwap()));
      await player.reconnect();
      points += (await finishChallenge(player)).view.score;
      expect((await ladderOf(ana)).you.score, `step ${step}`).toBe(points);
      await crashing(() => host.settle(), DAY_MS);
      const { challenge, fusion } = await ana.me();
      expect(challenge, `step ${step}`).toMatchObject({ entering: null, trophies: 30 * step });
      expect([challenge.lastMirror.finish.total, fusion.liveRun]).toEqual([1, null]);
      if (seasonAt(host.clock.now()).number > number) points = 0;
    }
    expect(step).toBeGreaterThan(8);
  }, 60_000);
});
