import { describe, expect, test } from 'vitest';
import { A, B, GOALLESS, Table } from '../testing/table.ts';
import { VIP_CARDS } from './cards.ts';
import { DEFAULT_CONFIG } from './config.ts';
import { unusedGrants } from './vip.ts';

/** Both players hold one of each VIP card. */
const stocked = (terms) => new Table(terms).grant(A, ...VIP_CARDS).grant(B, ...VIP_CARDS);
const autoUse = (table, seat) => table.act({ type: 'auto-use', seat, on: true });
const returned = (table, seat) => unusedGrants(table.match, seat).map(({ card }) => card);

test("the specification's example match (§13)", () => {
  const table = new Table().grant(B, 'night-vision', 'golden-goal').grant(A, 'super-wall');

  expect(table.play('l N').view(B).you.kick).toBe('left');
  expect(table.play('r').score).toEqual([1, 0]);
  expect(table.play('G W').score).toEqual([1, 2]);

  table.play('rl ll ll ll cc cc cc rr');
  expect(table.score).toEqual([2, 2]);
  expect(table.view(A)).toMatchObject({ turn: 11, suddenDeath: true });
  expect(table.play('ll cr').match.outcome).toEqual({ reason: 'goals', winner: B });
});

describe('combinations', () => {
  test.each([
    // cards, goals, goals when the wall stops Gol de Ouro
    ['l W', 0, 0],
    ['c W', 0, 0],
    ['r W', 0, 0],
    ['l N l', 0, 0],
    ['l N r', 1, 1],
    ['l N W', 0, 0],
    ['G l', 2, 2],
    ['G W', 2, 0],
    ['G N c', 2, 2],
    ['G N W', 2, 0],
  ])('%s scores %i, or %i with the switch', (cards, goals, switched) => {
    expect(stocked().play(cards).score).toEqual([goals, 0]);
    expect(stocked({ wallStopsGoldenGoal: true }).play(cards).score).toEqual([switched, 0]);
  });

  test('a VIP card takes the turn and spares the hand', () => {
    const { players, turn } = stocked().play('G W').view(A);
    expect(players.map(({ hand }) => hand)).toEqual([DEFAULT_CONFIG.deck, DEFAULT_CONFIG.deck]);
    expect(turn).toBe(2);
  });

  test('against Gol de Ouro the defender still loses a card, or the wall', () => {
    expect(stocked().play('G l').view(B).players[B].hand.left).toBe(3);
    expect(stocked().play('G W').view(B).you.vip).toEqual(['night-vision', 'golden-goal']);
  });
});

describe('Visão Noturna', () => {
  test('shows Gol de Ouro too, and the kicker learns of it only at the reveal', () => {
    const table = stocked().play('G');
    const before = table.view(A);
    expect(table.play('N').view(B).you.kick).toBe('golden-goal');
    expect(table.view(A)).toEqual(before);
    expect(table.play('l').view(A).history[0].nightVision).toBe(true);
  });

  test.each([
    [19_000, 10_000],
    [4_000, 16_000],
  ])('used after %i ms, it leaves %i ms on the clock', (spent, left) => {
    const table = stocked().wait(2_500).play('l').wait(spent).play('N');
    expect(table.view(B).clock.endsAt - table.now).toBe(left);
    expect(table.wait(left - 1).lastReveal).toBeUndefined();
    expect(table.wait(1).lastReveal).toBeDefined();
  });

  test('a timeout after it plays the matching card if it is held, and else a basic card', () => {
    for (let seed = 0; seed < 20; seed++) {
      expect(stocked({ seed }).play('r N').timeOut().lastReveal.defence).toBe('right');
      const { defence } = stocked({ seed }).play('lr rl lr cc r N').timeOut().lastReveal;
      expect(['left', 'center']).toContain(defence);
    }
  });
});

describe('a VIP card is refused', () => {
  test('when it is not held', () => {
    expect(new Table().attemptPlay(A, 'golden-goal')).toBe('vip_not_held');
    expect(new Table().grant(A, 'super-wall').play('l').attemptPlay(B, 'super-wall')).toBe(
      'vip_not_held',
    );
  });

  test('in the pure queue', () => {
    expect(stocked({ queue: 'pure' }).attemptPlay(A, 'golden-goal')).toBe('vip_disabled');
  });

  test('in the wrong role, and Visão Noturna before the kick is down', () => {
    expect(stocked().attemptPlay(A, 'super-wall')).toBe('wrong_role');
    expect(stocked().attemptPlay(A, 'night-vision')).toBe('wrong_role');
    expect(stocked().play('l').attemptPlay(B, 'golden-goal')).toBe('wrong_role');
    expect(stocked().attemptPlay(B, 'night-vision')).toBe('not_your_move');
  });

  test.each([
    ['G l ll', A, 'golden-goal'],
    ['l W ll l', B, 'super-wall'],
    ['l N l ll l', B, 'night-vision'],
    ['l N', B, 'night-vision'],
    [`${GOALLESS.replace('ll', 'lNl')} l`, B, 'night-vision'],
  ])('a second time, sudden death included, even if two are held: %s', (cards, seat, card) => {
    expect(stocked().grant(seat, card).play(cards).attemptPlay(seat, card)).toBe(
      'vip_already_used',
    );
  });

  test('once the winner is certain, to either player', () => {
    const table = stocked().play('lc ll lc ll cl cc rl'); // 4-0, and B has two kicks left.
    expect(table.attemptPlay(B, 'golden-goal')).toBe('winner_certain');
    expect(table.play('r').attemptPlay(A, 'super-wall')).toBe('winner_certain');
  });

  test('but not while a Gol de Ouro, held or not, could still level the match', () => {
    const table = new Table().grant(A, 'super-wall').play('lc ll lc ll cl cc rr r'); // 3-0, likewise.
    expect(table.attemptPlay(A, 'super-wall')).toBeUndefined();
  });

  test('in sudden death, when the last kick of the pair cannot catch up', () => {
    const spent = 'lr Gl ll ll lc cc cc rr rr cc';
    const table = stocked({ deck: { left: 9, center: 9, right: 9 } }).play(spent);
    expect(table.score).toEqual([2, 2]);
    expect(table.play('G l l').attemptPlay(A, 'super-wall')).toBe('winner_certain');
  });
});

describe('auto-use', () => {
  test('it can be switched off again', () => {
    const table = autoUse(stocked(), A).act({ type: 'auto-use', seat: A, on: false });
    expect(table.timeOut().view(A).you.vip).toEqual(VIP_CARDS);
  });

  test('a timeout never plays a VIP card unless the player asked for it', () => {
    const table = stocked().timeOut().timeOut();
    expect([table.view(A).you.vip, table.view(B).you.vip]).toEqual([VIP_CARDS, VIP_CARDS]);
  });

  test('a kicker who asked plays Gol de Ouro', () => {
    expect(autoUse(stocked(), A).timeOut().play('l').lastReveal.kick).toBe('golden-goal');
  });

  test('a defender looks first and saves with a basic card, as one missed decision', () => {
    const table = autoUse(stocked(), B).play('c').timeOut();
    expect(table.lastReveal).toMatchObject({ nightVision: true, defence: 'center' });
    expect(table.view(B).you).toMatchObject({ missed: 1, vip: ['super-wall', 'golden-goal'] });
  });

  test('the wall goes up when there is no look, or no matching card', () => {
    const blind = autoUse(new Table().grant(B, 'super-wall'), B).play('c');
    const short = autoUse(stocked(), B).play('lr rl lr cc r');
    expect(blind.timeOut().lastReveal.defence).toBe('super-wall');
    expect(short.timeOut().lastReveal.defence).toBe('super-wall');
  });

  test('the wall is not wasted on a Gol de Ouro that it was seen not to stop', () => {
    const defence = (terms) => autoUse(stocked(terms), B).play('G').timeOut().lastReveal.defence;
    expect(defence()).not.toBe('super-wall');
    expect(defence({ wallStopsGoldenGoal: true })).toBe('super-wall');
  });
});

describe('grants', () => {
  const resign = (table) => table.act({ type: 'resign', seat: A });
  const delivery = { type: 'grant', seat: A, grant: { key: 'order-1', card: 'super-wall' } };

  test('one that is delivered twice counts once', () => {
    const table = new Table().act(delivery);
    expect(table.attempt(delivery)).toBe('no_change');
    expect(returned(table, A)).toEqual(['super-wall']);
  });

  test('one that comes after the end is refused, so that it can go back', () => {
    expect(resign(new Table()).attempt(delivery)).toBe('match_over');
  });

  test('the end returns those that were not used, spares included', () => {
    const table = resign(stocked().grant(A, 'golden-goal').play('G N W'));
    expect(returned(table, A)).toEqual(['night-vision', 'super-wall', 'golden-goal']);
    expect(returned(table, B)).toEqual(['golden-goal']);
  });

  test('if a match ends in mid-turn, a look is spent and a face-down Gol de Ouro is not', () => {
    const table = resign(stocked().play('ll G N'));
    expect(returned(table, A)).toEqual(['super-wall', 'golden-goal']);
    expect(returned(table, B)).toEqual(VIP_CARDS);
  });

  test('a defender who looks at the first kick and resigns has lost, and spent the look', () => {
    const table = stocked().play('G N').act({ type: 'resign', seat: B });
    expect(table.match.outcome).toEqual({ reason: 'resignation', winner: A });
    expect(returned(table, B)).toEqual(['super-wall', 'golden-goal']);
  });

  test('a void match returns them all', () => {
    const table = resign(stocked().play('G N'));
    expect([returned(table, A), returned(table, B)]).toEqual([VIP_CARDS, VIP_CARDS]);
  });
});
