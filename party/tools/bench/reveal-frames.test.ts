import { expect, it } from 'vitest';
import { REVEAL_MARK, revealFrames } from './reveal-frames.ts';

const frame = (n, state, pid = 1) => ({
  name: 'PipelineReporter',
  pid,
  ts: n * 16_667,
  args: { frame_reporter: { state: `STATE_${state}`, frame_sequence: n } },
});

it('counts a frame once, and as late if it was dropped or never begun', () => {
  const trace = [
    { name: REVEAL_MARK, pid: 1, ts: 0 },
    ...[frame(0, 'PRESENTED_ALL'), frame(0, 'PRESENTED_PARTIAL'), frame(1, 'NO_UPDATE_DESIRED')],
    ...[frame(2, 'DROPPED'), frame(3, 'NO_UPDATE_DESIRED'), frame(3, 'DROPPED')],
    ...[frame(4, 'PRESENTED_ALL', 2), frame(6, 'PRESENTED_ALL')],
  ];
  expect(revealFrames(trace, 0.1)).toEqual({ due: 6, shown: 2 });
  expect(() => revealFrames(trace.slice(1), 0.1)).toThrow('no reveal');
});
