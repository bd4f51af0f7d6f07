import { describe, expect, it } from 'vitest';
import { percentile, slope } from './statistics.ts';
import { cpuMsIn } from './usage.ts';

describe('percentile', () => {
  it('takes the nearest rank, in numeric order', () => {
    const values = [100, 9, 35, 20, 40];
    expect([20, 21, 50, 99].map((percent) => percentile(values, percent))).toEqual([
      9, 20, 35, 100,
    ]);
  });

  it('lets one slow trip in a hundred pass the 99th, and not two', () => {
    const trips = (slow: number) => Array.from({ length: 100 }, (_, i) => (i < slow ? 500 : 1));
    expect([percentile(trips(1), 99), percentile(trips(2), 99)]).toEqual([1, 500]);
  });

  it('gives nothing that could meet a target when nothing was measured', () => {
    expect(percentile([], 50)).toBeNaN();
  });
});

describe('slope', () => {
  const through = (ys: number[]) => slope(ys.map((y, i) => ({ x: 10 + i, y })));

  it('fits by least squares', () => expect(through([6, 5, 7, 10])).toBeCloseTo(1.4));
  it('is level where memory rises and falls back', () => expect(through([1, 9, 9, 1])).toBe(0));
  it('needs two points', () => expect(through([5])).toBeNaN());
});

it("adds a process's user and system time, whatever its name, and not its dead children's", () => {
  expect(cpuMsIn('7 (a) b c) S 1 7 7 0 -1 4194304 90 0 0 0 123 45 1000 2000 20 0 1')).toBe(1680);
});
