import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { firstBrokenLink } from '../platform/rules/chain.ts';
import { configure, Guest, testArcade } from '../testing/arcade.ts';
import { matchParty } from './protocol.ts';
import { DIRECTIONS } from './rules/cards.ts';
import { commitmentTo } from './rules/commitment.ts';
import { DEFAULT_CONFIG } from './rules/config.ts';
import { replay } from './rules/replay.ts';
import { view } from './rules/view.ts';
import { ask, Duel, liveMatchOf, matchIdOf, Seated } from './testing/duel.ts';
import { A_WINS, GOALLESS } from './testing/table.ts';

let host, duel, a, b;
const logOf = (matchId) => host.rooms.call(matchParty, matchId, { type: 'match.log' });
const typesHeard = ({ socket }) => socket.heard().map(({ type }) => type);

beforeEach(async () => {
  duel = await Duel.start(testArcade());
  ({ host, a, b } = duel);
});
afterEach(() => expect(host.faults).toEqual([]));

describe('a match', () => {
  test('both players hear ten kicks and the same end, and are then free', async () => {
    await duel.play(A_WINS);
    const kick = ['turn.start', 'turn.play', 'turn.resolve'];
    for (const player of [a, b]) {
      const story = typesHeard(player).filter((type) => /^turn|end$/.test(type));
      expect(story).toEqual([...Array(10).fill(kick).flat(), 'match.end']);
      expect(player.view.outcome).toEqual({ reason: 'goals', winner: a.view.you.seat });
      expect(await liveMatchOf(player.guest)).toBeNull();
    }
  });

  test('a level one is settled by sudden death', async () => {
    await duel.play(`${GOALLESS} ll cr`);
    expect(b.view).toMatchObject({ suddenDeath: true, outcome: { winner: b.view.you.seat } });
  });

  test('the reveal opens the commitment that the defender was sent', async () => {
    await duel.play('rl');
    const [{ commitment }] = b.socket.heard('turn.play');
    const [{ reveal }] = b.socket.heard('turn.resolve');
    expect(commitmentTo(1, 'right', reveal.salt)).toBe(commitment);
  });

  test('it keeps the configuration that it began with', async () => {
    await configure(host, { arena: { decisionMs: 5_000 } });
    host.restart();
    await a.reconnect();
    expect(a.view.config).toEqual(DEFAULT_CONFIG);
    const { clock } = (await Duel.start(host)).a.view;
    expect(clock.endsAt - clock.startsAt).toBe(5_000);
  });

  test("until the reveal, only the commitment in the defender's and a spectator's frames depends on the kick", async () => {
    const framesAfter = async (seed, before, card) => {
      const world = await (await Duel.start(testArcade(seed))).play(before);
      const defender = world.mover === world.a ? world.b : world.a;
      const fan = await Seated.join(await Guest.arrive(world.host), defender.matchId);
      await world.mover.play(card);
      await defender.reconnect();
      await fan.reconnect();
      const { commitment } = defender.view;
      return {
        commitment,
        frames: [...defender.frames, ...fan.frames].join().replaceAll(commitment, '#'),
      };
    };
    const openings = fc.constantFrom('', 'lr', 'cc rl', 'll cr rl');
    const property = fc.asyncProperty(fc.nat(), openings, async (seed, before) => {
      const worlds = await Promise.all(DIRECTIONS.map((card) => framesAfter(seed, before, card)));
      expect(new Set(worlds.map(({ frames }) => frames)).size).toBe(1);
      expect(new Set(worlds.map(({ commitment }) => commitment)).size).toBe(3);
    });
    await fc.assert(property, { numRuns: 5 });
  });
});

describe('the bot', () => {
  test('it answers within a second, never at once, and plays a match to its end', async () => {
    const guest = await Guest.arrive(host);
    const player = await Seated.join(guest, matchIdOf(await ask(guest, 'bot')));
    const moves = () => player.socket.heard('turn.play').length + player.view.history.length;

    while (!player.view.outcome) {
      const before = moves();
      const { hand } = player.view.players[player.view.you.seat];
      if (player.isToMove) {
        await player.play(DIRECTIONS.find((direction) => hand[direction] > 0));
        expect(moves()).toBe(before + 1);
      } else {
        await host.advance(1_000);
        expect(moves()).toBeGreaterThan(before);
      }
    }
    expect(player.view.outcome.reason).toBe('goals');
    expect(player.view.history.filter(({ auto }) => auto.kick || auto.defence)).toEqual([]);
    expect(await liveMatchOf(guest)).toBeNull();
  });
});

describe('the log', () => {
  test('a finished one is a sound chain that replays to what the players saw', async () => {
    await host.advance(22_500);
    await duel.play('l');
    await b.socket.send({ type: 'match.resign' });
    const { entries } = await logOf(a.matchId);

    expect(entries[0].data).toMatchObject({ type: 'open', rules: 1, config: DEFAULT_CONFIG });
    expect(entries.filter(({ data }) => data.auto)).toHaveLength(1);
    expect(firstBrokenLink(entries)).toBe(-1);
    expect(view(replay(entries).value, a.view.you.seat)).toEqual(a.view);
  });

  test('neither it nor any frame names a player', async () => {
    await duel.play(A_WINS);
    const told = JSON.stringify([await logOf(a.matchId), a.frames, b.frames]);
    for (const { guest } of [a, b]) expect(told).not.toContain(guest.playerId);
  });

  test("a live match's is refused, and so is that of a match that never was", async () => {
    await expect(logOf(a.matchId)).rejects.toMatchObject({ code: 'match_live' });
    await expect(logOf('demo.nothing')).rejects.toMatchObject({ code: 'not_found' });
  });

  test('a match cannot be opened over another', async () => {
    const seats = [{ playerId: a.guest.playerId }, { bot: 'random' }];
    const call = { type: 'match.open', queue: 'pure', config: {}, seats };
    await expect(host.rooms.call(matchParty, a.matchId, call)).rejects.toMatchObject({
      code: 'match_exists',
    });
  });
});

describe('bad input gets a coded error, changes no match and disturbs nobody', () => {
  const play = (turn, card, extra) => ({ type: 'turn.play', turn, card, ...extra });

  async function expectNoTrace(bystanders, attempt) {
    // An offence is counted, reported and posted, which is all outside the match's log.
    const log = () =>
      Object.entries(host.storage()[`match/${a.matchId}`]).filter(([key]) =>
        key.startsWith('log:'),
      );
    const traces = () => [log(), bystanders.map(({ frames }) => frames.length)];
    const before = traces();
    const code = await attempt();
    expect(traces()).toEqual(before);
    await duel.play('lr');
    expect(a.view.turn).toBe(5);
    return code;
  }

  // Three kicks have used up the centre cards, and it is B's kick.
  beforeEach(() => duel.play('cc cc cc'));

  test.each([
    ['a card that is not in hand', 'card_not_in_hand', play(4, 'center')],
    ['a card that does not exist', 'bad_request', play(4, 'top-corner')],
    ['a VIP card that is not held', 'vip_not_held', play(4, 'golden-goal')],
    ['a move replayed from an earlier turn', 'wrong_turn', play(3, 'left')],
    ['a move that claims a seat', 'bad_request', play(4, 'left', { seat: 0 })],
    ['a move with an old sequence number', 'repeated', play(4, 'left', { seq: 1 })],
    ['a grant from a player', 'bad_request', { type: 'grant', grant: { card: 'super-wall' } }],
  ])('%s', async (_, code, intent) => {
    const attempt = async () => (await b.socket.send(intent)).error.code;
    expect(await expectNoTrace([a], attempt)).toBe(code);
  });

  test('a move out of turn', async () => {
    expect(await expectNoTrace([b], async () => (await a.play('left')).code)).toBe('not_your_move');
  });

  test("a spectator's move", async () => {
    const fan = await Seated.join(await Guest.arrive(host), a.matchId);
    expect(await expectNoTrace([a, b], async () => (await fan.play('left')).code)).toBe(
      'forbidden',
    );
  });

  test('a socket to a match that never was', async () => {
    const attempt = async () => (await b.guest.join('match', 'demo.nothing')).dismissal;
    expect(await expectNoTrace([a, b], attempt)).toBe('not_found');
  });

  test('a double tap on a defence does not also play the next kick', async () => {
    await b.play('left');
    const answers = [await a.play('left', 4), await a.play('left', 4)];
    expect(answers).toMatchObject([undefined, { code: 'wrong_turn' }]);
    expect(a.view).toMatchObject({ turn: 5, phase: 'kick' });
  });
});
