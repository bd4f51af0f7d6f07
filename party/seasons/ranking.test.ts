import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ManualClock } from '../platform/clock.ts';
import { Batch } from '../platform/storage/batch.ts';
import { MemoryStorage } from '../platform/storage/memory-storage.ts';
import { Ranking } from './ranking.ts';
import { LooseRecords } from './testing/loose-records.ts';

class Write extends Batch {
  commit = () => this.write();
}

const player = fc.nat(39).map((n) => `p${n}`);
const nickname = fc.constantFrom('Ana', 'Bia', 'Caio', null);
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ player, nickname, score: fc.nat(7), at: fc.nat(3) }) },
  { weight: 1, arbitrary: fc.record({ player, nickname }) },
  { weight: 2, arbitrary: fc.record({ player }) },
);

/** The same step on a plain array. The sort is stable, so full ties stay in order of arrival. */
function follow(rows, step) {
  const old = rows.find(({ player }) => player === step.player);
  if (!('nickname' in step)) return rows.filter((row) => row !== old);
  if (!('score' in step) || old?.score === step.score) {
    return rows.map((row) => (row === old ? { ...row, nickname: step.nickname } : row));
  }
  return [...rows.filter((row) => row !== old), step].sort(
    (a, b) => b.score - a.score || a.at - b.at,
  );
}

test('ranks and pages are those of a sorted array, as scores rise, fall, tie and go', async () => {
  const steps = fc.array(step, { maxLength: 150, size: 'max' });
  const property = fc.asyncProperty(steps, fc.nat(40), fc.nat(12), async (steps, after, limit) => {
    const storage = new MemoryStorage(new ManualClock(), () => {});
    let model = [];
    for (const step of steps) {
      const write = new Write(storage);
      // So narrow that forty players make a tree of four or five levels.
      const ranking = await Ranking.open(write, 3);
      if ('score' in step) await ranking.set(step.player, step.score, step.at, step.nickname);
      else if ('nickname' in step) await ranking.rename(step.player, step.nickname);
      else await ranking.remove(step.player);
      await write.commit();
      model = follow(model, step);
    }

    const write = new Write(storage);
    const ranking = await Ranking.open(write, 3);
    const rows = model.map(({ nickname, score }, i) => ({ rank: i + 1, nickname, score }));
    expect(ranking.total).toBe(rows.length);
    expect(await Promise.all(model.map(({ player }) => ranking.rowOf(player)))).toEqual(rows);
    expect(await ranking.rows(0, 100)).toEqual(rows);
    expect(await ranking.rows(after, limit)).toEqual(rows.slice(after, after + limit));

    for (const { player } of model) await ranking.remove(player);
    await write.commit();
    expect(Object.keys(storage.snapshot()).filter((key) => key !== 'ranking')).toEqual([]);
  });
  await fc.assert(property, { numRuns: 60 });
});

test('a rank among 20,000 tied players takes one read more than among 1,000', async () => {
  const records = new LooseRecords();
  const ranking = await Ranking.open(records);
  const reads = [];
  for (const size of [1000, 20_000]) {
    while (ranking.total < size) await ranking.set(`p${ranking.total + 1}`, 1500, 0, null);
    records.reads = 0;
    expect((await ranking.rowOf(`p${size - 7}`)).rank).toBe(size - 7);
    reads.push(records.reads);
  }
  expect(reads).toEqual([3, 4]);
});
