import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { seededChance } from '../../platform/chance.ts';
import { A, A_WINS, B, GOALLESS, Table } from '../testing/table.ts';
import { DIRECTIONS } from './cards.ts';
import { DEFAULT_CONFIG } from './config.ts';
import { openMatch, tossCoin } from './match.ts';
import { view } from './view.ts';

const hands = (table) => table.view('spectator').players.map(({ hand }) => hand);

describe('a kick', () => {
  test('a fair coin decides who kicks first', () => {
    const chance = seededChance(7);
    const terms = { queue: 'classic', config: DEFAULT_CONFIG, bots: [null, null] };
    const kickers = Array.from(
      { length: 1000 },
      () => view(openMatch(tossCoin(terms, chance), 0), A).kicker,
    );
    expect(kickers.filter((seat) => seat === A).length / 1000).toBeCloseTo(0.5, 1);
  });

  test.each(DIRECTIONS)('a kick %s is saved by the same direction and by no other', (kick) => {
    for (const defence of DIRECTIONS) {
      const table = new Table().play(kick[0] + defence[0]);
      expect(table.score).toEqual([kick === defence ? 0 : 1, 0]);
    }
  });

  test('it starts, goes face down, is resolved, and then the roles swap', () => {
    expect(new Table().play('lr').events.slice(2)).toMatchObject([
      { type: 'turn.start', turn: 1, kicker: A },
      { type: 'turn.play', turn: 1, seat: A },
      { type: 'turn.resolve', reveal: { turn: 1, kick: 'left', defence: 'right', goals: 1 } },
      { type: 'turn.start', turn: 2, kicker: B },
    ]);
  });

  test('both cards leave their hands at the reveal, and not before', () => {
    const table = new Table().play('l');
    expect(hands(table)).toEqual([DEFAULT_CONFIG.deck, DEFAULT_CONFIG.deck]);
    expect(hands(table.play('r'))).toEqual([
      { left: 3, center: 3, right: 3 },
      { left: 4, center: 3, right: 2 },
    ]);
  });

  test('the salt shown at the reveal opens the commitment given when the kick went down', () => {
    const table = new Table().play('c');
    const { commitment } = table.view(B);
    const { salt } = table.play('l').lastReveal;
    expect(salt).toMatch(/^[0-9a-f]{32}$/);
    expect(createHash('sha256').update(`1:center:${salt}`).digest('hex')).toBe(commitment);
  });
});

describe('a move is refused', () => {
  test.each([
    ['for a card that is not in hand', 'cc cc cc', B, 'center', 4, 'card_not_in_hand'],
    ['for a defence that is not in hand', 'cc cc cc l', A, 'center', 4, 'card_not_in_hand'],
    ['from the defender before the kick', '', B, 'left', 1, 'not_your_move'],
    ['from a kicker who has already kicked', 'l', A, 'right', 1, 'not_your_move'],
    ['when it is replayed from an earlier turn', 'll', B, 'left', 1, 'wrong_turn'],
    ['when it is for a later turn', '', A, 'left', 3, 'wrong_turn'],
    ['after the end', `${GOALLESS} lr ll`, A, 'left', 13, 'match_over'],
  ])('%s', (_, cards, seat, card, turn, code) => {
    expect(new Table().play(cards).attemptPlay(seat, card, turn)).toBe(code);
  });

  test('before the opponent has arrived', () => {
    expect(new Table({ arrivals: [A] }).attemptPlay(A, 'left')).toBe('match_not_started');
  });
});

describe('a match', () => {
  test('all ten kicks are played, even when the winner is already known', () => {
    const table = new Table().play(A_WINS.slice(0, -2));
    expect(table.score).toEqual([4, 0]);
    expect(table.view(A)).toMatchObject({ phase: 'kick', turn: 10, outcome: null });
  });

  test('whoever scored more in ten kicks wins', () => {
    const table = new Table().play(A_WINS);
    expect(table.score).toEqual([4, 1]);
    expect(table.events.slice(-2)).toMatchObject([
      { type: 'turn.resolve' },
      { type: 'match.end', outcome: { reason: 'goals', winner: A } },
    ]);
    expect(table.view(A)).toMatchObject({
      phase: 'over',
      turn: 10,
      suddenDeath: false,
      clock: null,
    });
  });

  test('the deck and the number of kicks can be configured', () => {
    const table = new Table({ deck: { left: 1, center: 0, right: 1 }, kicksEach: 1 });
    expect(table.attemptPlay(A, 'center')).toBe('card_not_in_hand');
    expect(table.play('ll rr').view(A)).toMatchObject({ turn: 3, suddenDeath: true });
  });

  test('resigning loses, but before the first reveal it voids the match', () => {
    const resign = (cards) =>
      new Table().play(cards).act({ type: 'resign', seat: A }).match.outcome;
    expect(resign('lr')).toEqual({ reason: 'resignation', winner: B });
    expect(resign('l')).toEqual({ reason: 'void', winner: null });
  });
});

describe('sudden death', () => {
  test('a level match goes on with full hands and the same first kicker', () => {
    const table = new Table().play(GOALLESS);
    expect(table.events.at(-1)).toEqual({
      type: 'turn.start',
      turn: 11,
      kicker: A,
      suddenDeath: true,
      freshHands: true,
    });
    expect(hands(table)).toEqual([DEFAULT_CONFIG.deck, DEFAULT_CONFIG.deck]);
  });

  test('a goal wins only once the pair is complete', () => {
    const ahead = () => new Table().play(GOALLESS).play('lr');
    expect(ahead().match.outcome).toBeNull();
    expect(ahead().play('lr').match.outcome).toBeNull();
    expect(ahead().play('ll').match.outcome).toEqual({ reason: 'goals', winner: A });
    expect(new Table().play(`${GOALLESS} ll cr`).match.outcome.winner).toBe(B);
  });

  test('hands are reset again after every five pairs, and fifty level pairs are a draw', () => {
    const table = new Table().play(GOALLESS.repeat(11));
    const resets = table.events.filter(({ freshHands }) => freshHands).map(({ turn }) => turn);
    expect(resets).toEqual([11, 21, 31, 41, 51, 61, 71, 81, 91, 101]);
    expect(table.view(A)).toMatchObject({ turn: 110, outcome: { reason: 'draw', winner: null } });
  });
});
