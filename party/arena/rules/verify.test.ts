import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { link } from '../../platform/rules/chain.ts';
import { anyTable } from '../testing/happenings.ts';
import { A, A_WINS, B, Table } from '../testing/table.ts';
import { MOST_ENTRIES } from './verify-shape.ts';
import { brokenCommitment, verifyTestimony } from './verify-testimony.ts';
import { verify } from './verify.ts';

/** Chains lines with fresh hashes, as the server does and as a forger would. */
const chained = (lines) =>
  lines.reduce((log, { at, data }) => [...log, link(log.at(-1), at, data)], []);
const codeOf = (entries, head?) => verify({ entries }, head).error?.code;
const copy = (value) => JSON.parse(JSON.stringify(value));

const anyLog = anyTable(40).map((build) => {
  const table = build();
  table.attempt({ type: 'resign', seat: A });
  return { match: table.match, entries: copy(chained(table.log)) };
});
const holds = (...parts) => fc.assert(fc.property(anyLog, ...parts), { numRuns: 30 });

/** Every place in a value, as its owner and its key there. */
const placesIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

describe('any finished log', () => {
  test('verifies, and gives back the match that was played', () =>
    holds(({ entries, match }) => {
      expect(verify({ entries }, entries.at(-1).hash).value.match).toEqual(match);
    }));

  test('fails with any value of any entry changed, dropped or added', () =>
    holds(fc.nat(), fc.jsonValue({ maxDepth: 1 }), ({ entries }, i, value) => {
      const entry = entries[i % entries.length];
      for (const [owner, key] of placesIn(entry)) {
        const was = owner[key];
        const near = typeof was === 'number' ? was + 1 : !was;
        for (const changed of [near, value, undefined]) {
          if (JSON.stringify(changed) === JSON.stringify(was)) continue;
          owner[key] = changed;
          const isSame = changed === undefined && was === null && Array.isArray(owner);
          if (!isSame) expect(codeOf(copy(entries)), key).toBeDefined();
        }
        owner[key] = was;
      }
      for (const owner of [entry, entry.data]) {
        owner.note = value;
        expect(codeOf(entries)).toBeDefined();
        delete owner.note;
      }
    }));

  test('fails with any entry removed, repeated or moved, or its end cut off', () =>
    holds(fc.nat(), fc.nat(), ({ entries }, first, second) => {
      const [i, j] = [first % entries.length, second % entries.length];
      expect(codeOf(entries.toSpliced(i, 1))).toBeDefined();
      expect(codeOf(entries.toSpliced(j + 1, 0, entries[i]))).toBe('broken_chain');
      expect(codeOf(entries.slice(0, i))).toBe(i ? 'unfinished' : 'bad_log');
      const swapped = entries.with(i, entries[j]).with(j, entries[i]);
      expect(codeOf(swapped)).toBe(i === j ? undefined : 'broken_chain');
    }));

  test('fails with an entry chained on after the end', () =>
    holds(({ entries }) => {
      expect(codeOf(chained([...entries, entries.at(-1)]))).toBe('bad_log');
    }));

  test('rewritten with fresh hashes, passes alone and fails against its head', () =>
    holds(fc.nat(), ({ entries }, n) => {
      const i = n % entries.length;
      const data = { ...entries[i].data, salt: 'f'.repeat(32) };
      const forged = chained(entries.with(i, { ...entries[i], data }));
      expect(codeOf(forged)).toBeUndefined();
      expect(codeOf(forged, entries.at(-1).hash)).toBe('wrong_head');
    }));

  test('never makes the check throw, whatever is hashed into it', () =>
    holds(fc.nat(), fc.jsonValue({ maxDepth: 1 }), ({ entries }, i, value) => {
      for (const [owner, key] of placesIn(entries[i % entries.length].data)) {
        const was = owner[key];
        owner[key] = value;
        expect(() => verify({ entries: chained(entries) })).not.toThrow();
        owner[key] = was;
      }
    }));
});

test('a well-chained log with an illegal move, or of other rules, fails', () => {
  const { log } = new Table().play(A_WINS);
  const changed = (i, fields) =>
    chained(log.with(i, { ...log[i], data: { ...log[i].data, ...fields } }));
  expect(codeOf(changed(3, { card: 'golden-goal' }))).toBe('bad_log');
  expect(codeOf(changed(3, { auto: true }))).toBe('bad_log');
  expect(codeOf(changed(3, { card: 'constructor' }))).toBe('bad_entry');
  expect(codeOf(changed(0, { rules: 99 }))).toBe('unknown_rules');
});

test('what is not a log, or cannot be hashed, is refused with a code', () => {
  for (const value of [null, 7, [], {}, { entries: {} }, { entries: Array(MOST_ENTRIES + 1) }]) {
    expect(verify(value).error.code).toBe('not_a_log');
  }
  const entries = copy(chained(new Table().play(A_WINS).log));
  entries[1].data.note = JSON.parse('1e999');
  expect(codeOf(entries)).toBe('broken_chain');
});

describe('a testimony', () => {
  /** Two kicks, and a third left face down by a resignation. */
  function witnessed() {
    const table = new Table().play('lr cc r').act({ type: 'resign', seat: B });
    const entries = chained(table.log);
    const { history, outcome, commitment } = table.view(A);
    const promises = [...history.map((it) => it.commitment), commitment];
    const testimony = {
      heads: new Set([4, 6, 8].map((n) => entries[n].hash)),
      commitments: new Map(promises.map((hash, i) => [hash, i + 1])),
      reveals: copy(history),
      outcome,
    };
    return { testimony, entries, code: () => verifyTestimony({ entries }, testimony).error?.code };
  }

  test('agrees with an honest log, even with gaps', () => {
    const { testimony, entries, code } = witnessed();
    expect([code(), brokenCommitment(testimony)]).toEqual([undefined, undefined]);
    testimony.heads.delete(entries[4].hash);
    testimony.commitments.clear();
    expect(code()).toBeUndefined();
  });

  test('agrees with a log that gained a ruling it never heard, but not with one it was denied', () => {
    const { testimony, entries, code } = witnessed();
    const { at } = entries.at(-1);
    entries.push(link(entries.at(-1), at, { type: 'force', verdict: 'draw' }));
    expect(code()).toBeUndefined();
    testimony.heads.add(entries.pop().hash);
    expect(code()).toBe('wrong_head');
  });

  test('catches a kick that was swapped after its commitment, at the reveal', () => {
    const { testimony } = witnessed();
    testimony.reveals[1] = new Table().play('lr rc').lastReveal;
    expect(brokenCommitment(testimony)).toBe(2);
  });

  test.each([
    ['an earlier head', 'wrong_head', (it) => it.heads.add('0'.repeat(64))],
    ['the last head', 'wrong_head', (it) => it.heads.delete([...it.heads][2])],
    ['a defence', 'other_match', (it) => (it.reveals[0].defence = 'center')],
    ['the result', 'other_match', (it) => (it.outcome = { reason: 'void', winner: null })],
    ['the face-down kick', 'broken_commitment', (it) => it.commitments.set('0'.repeat(64), 3)],
  ])('fails a log that differs from it in %s', (_, expected, change) => {
    const { testimony, code } = witnessed();
    change(testimony);
    expect(code()).toBe(expected);
  });
});
