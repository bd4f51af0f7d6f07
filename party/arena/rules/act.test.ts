import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyTable } from '../testing/happenings.ts';
import { A, Table } from '../testing/table.ts';
import { BOTS } from './bot.ts';
import { DIRECTIONS, VIP_CARDS } from './cards.ts';
import { replay } from './replay.ts';
import { SEATS } from './seat.ts';
import { moverOf } from './turn.ts';
import { unusedGrants } from './vip.ts';

const forAnyTable = (check) =>
  fc.assert(
    fc.property(anyTable(120), (build) => {
      check(build());
    }),
  );

const cardsShownBy = ({ match }, seat) =>
  match.history.flatMap(({ kicker, kick, defence, nightVision }) =>
    kicker === seat ? [kick] : [defence, ...(nightVision ? ['night-vision'] : [])],
  );

test('whatever has happened, a match that is left alone ends within five minutes', () => {
  forAnyTable((table) => expect(table.wait(300_000).match.outcome).not.toBeNull());
});

test('a hand never goes below nothing, and whoever is to move has a basic card', () => {
  forAnyTable(({ match }) => {
    const counts = (seat) => DIRECTIONS.map((direction) => match.players[seat].hand[direction]);
    expect(Math.min(...SEATS.flatMap(counts))).toBeGreaterThanOrEqual(0);
    if (!match.outcome) expect(Math.max(...counts(moverOf(match)))).toBeGreaterThan(0);
  });
});

test('each VIP card is shown once at most, and every one shown used up a grant', () => {
  forAnyTable((table) => {
    fc.pre(table.match.outcome?.reason !== 'void');
    for (const seat of SEATS) {
      for (const card of VIP_CARDS) {
        const count = (cards) => cards.filter((each) => (each.card ?? each) === card).length;
        const spent =
          count(table.match.players[seat].grants) - count(unusedGrants(table.match, seat));
        expect(count(cardsShownBy(table, seat))).toBeLessThanOrEqual(spent);
        expect(spent).toBeLessThanOrEqual(1);
      }
    }
  });
});

test('an action leaves the state that it was given as it was', () => {
  forAnyTable((table) => {
    const [given, copy] = [table.match, structuredClone(table.match)];
    table.wait(300_000);
    expect(given).toEqual(copy);
  });
});

test('the log, once through JSON, replays to the same match', () => {
  forAnyTable(({ log, match }) => {
    expect(replay(JSON.parse(JSON.stringify(log)))).toEqual({ ok: true, value: match });
  });
});

test('a log with no opening, an illegal line or other rules does not replay', () => {
  const { log } = new Table().play('ll');
  const [opening, ...rest] = log;
  expect(replay(rest).error.code).toBe('bad_log');
  expect(replay([opening, opening]).error.code).toBe('bad_log');
  expect(replay([...log, log.at(-1)]).error.code).toBe('bad_log');
  expect(replay([{ at: 0, data: { ...opening.data, rules: 0 } }]).error.code).toBe('unknown_rules');
});

test('two bots finish any match with legal moves, seeing only their own views', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const table = new Table({ seed });
      while (!table.match.outcome) {
        const seat = moverOf(table.match);
        const card = BOTS.random(table.view(seat), seat, table.chance);
        expect(table.attemptPlay(seat, card)).toBeUndefined();
      }
      const [a, b] = table.score;
      expect(table.match.outcome.winner === A).toBe(a > b);
    }),
  );
});
