import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyTable } from '../testing/happenings.ts';
import { A, B, Table } from '../testing/table.ts';
import { DIRECTIONS, VIP_CARDS } from './cards.ts';
import { other, SEATS } from './seat.ts';
import { moverOf } from './turn.ts';
import { eventsFor } from './view.ts';

/** All that a viewer has been sent so far, with the face-down kick's commitment blanked out. */
function bytesFor(table, viewer) {
  const view = table.view(viewer);
  const bytes = JSON.stringify([eventsFor(table.events, viewer), view]);
  return view.commitment ? bytes.replaceAll(view.commitment, '#'.repeat(64)) : bytes;
}

const inPhase = (phase) => anyTable(40).filter((build) => build().view(A).phase === phase);

test('until the reveal, only the commitment depends on the kick or on what was bought', () => {
  fc.assert(
    fc.property(inPhase('kick'), (build) => {
      const kicker = moverOf(build().match);
      const worlds = [...DIRECTIONS, 'golden-goal'].flatMap((card) => {
        const table = card === 'golden-goal' ? build().grant(kicker, card) : build();
        return table.attemptPlay(kicker, card) ? [] : [table];
      });
      fc.pre(worlds.length > 1);
      for (const viewer of [other(kicker), 'spectator']) {
        expect(new Set(worlds.map((table) => bytesFor(table, viewer))).size).toBe(1);
      }
      expect(new Set(worlds.map((table) => bytesFor(table, kicker))).size).toBe(worlds.length);
    }),
  );
});

test("until the reveal, nothing depends on the defender's look, purchases or auto-use", () => {
  fc.assert(
    fc.property(inPhase('defence'), fc.nat(19_999), (build, ms) => {
      const [plain, busy] = [build().wait(ms), build().wait(ms)];
      fc.pre(plain.view(A).phase === 'defence');
      const defender = moverOf(busy.match);
      busy.grant(defender, ...VIP_CARDS).attempt({ type: 'auto-use', seat: defender, on: true });
      fc.pre(!busy.attemptPlay(defender, 'night-vision'));
      for (const viewer of [other(defender), 'spectator']) {
        expect(bytesFor(busy, viewer)).toBe(bytesFor(plain, viewer));
      }
    }),
  );
});

test("nobody is sent a face-down kick's salt", () => {
  fc.assert(
    fc.property(inPhase('defence'), (build) => {
      const table = build();
      for (const viewer of [...SEATS, 'spectator']) {
        expect(bytesFor(table, viewer)).not.toContain(table.match.faceDown.salt);
      }
    }),
  );
});

test('the same card has a different commitment in each match', () => {
  const commitment = (seed) => new Table({ seed }).play('l').view(B).commitment;
  expect(commitment(1)).not.toBe(commitment(2));
});

test("a view has the opponent's remaining cards and the turn log", () => {
  expect(new Table().play('lr cc l').view(B)).toMatchObject({
    players: [{ hand: { left: 3, center: 2, right: 3 }, goals: 1 }, { goals: 0 }],
    history: [
      { turn: 1, kicker: A, kick: 'left', defence: 'right', goals: 1 },
      { turn: 2, kicker: B, kick: 'center', defence: 'center', goals: 0 },
    ],
    you: { seat: B, kick: null },
  });
});
