import fc from 'fast-check';
import { DIRECTIONS, VIP_CARDS } from '../rules/cards.ts';
import { SEATS } from '../rules/seat.ts';
import { moverOf } from '../rules/turn.ts';
import { Table } from './table.ts';

type Happening = (table: Table) => unknown;

const seats = fc.constantFrom(...SEATS);
const cards = fc.constantFrom(...DIRECTIONS, ...DIRECTIONS, ...VIP_CARDS);

const moves = cards.map<Happening>(
  (card) => (table) => table.attemptPlay(moverOf(table.match), card),
);
const waits = fc.nat(25_000).map<Happening>((ms) => (table) => table.wait(ms));
const restarts = fc.constant<Happening>((table) => table.attempt({ type: 'restart' }));
const comingsAndGoings = fc
  .record({ type: fc.constantFrom('join', 'join', 'leave'), seat: seats })
  .map<Happening>((action) => (table) => table.attempt(action));
const autoUses = fc
  .record({ type: fc.constant('auto-use'), seat: seats, on: fc.boolean() })
  .map<Happening>((action) => (table) => table.attempt(action));
const grant = fc.record({ key: fc.uuid(), card: fc.constantFrom(...VIP_CARDS) });
const grants = fc
  .record({ type: fc.constant('grant'), seat: seats, grant })
  .map<Happening>((action) => (table) => table.attempt(action));

const happenings = fc.oneof(
  { arbitrary: moves, weight: 20 },
  { arbitrary: waits, weight: 3 },
  { arbitrary: comingsAndGoings, weight: 5 },
  { arbitrary: grants, weight: 5 },
  autoUses,
  restarts,
);

/** Ways to reach any moment of any match. Each call builds the same table afresh. */
export const anyTable = (longest: number): fc.Arbitrary<() => Table> =>
  fc
    .tuple(
      fc.record({ seed: fc.nat(), wallStopsGoldenGoal: fc.boolean() }),
      fc.array(happenings, { maxLength: longest, size: 'max' }),
    )
    .map(([terms, story]) => () => {
      const table = new Table(terms);
      for (const happen of story) happen(table);
      return table;
    });
