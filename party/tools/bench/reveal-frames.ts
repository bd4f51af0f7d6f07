export const REVEAL_MARK = 'vira-reveal';

/** What is read of Chromium's trace. `ts` is in microseconds. */
export interface TraceEvent {
  name: string;
  pid: number;
  ts: number;
  args?: { frame_reporter?: { state: string; frame_sequence: number } };
}

const isOnTime = (states: string[]): boolean =>
  states.some((state) => state.startsWith('STATE_PRESENTED')) ||
  states.every((state) => state === 'STATE_NO_UPDATE_DESIRED');

/**
 * Counts the 60 Hz frames due in the `seconds` after each mark, and those of them that were on time:
 * the page's compositor presented them, or had nothing new to draw. A frame that it dropped, or
 * never began, is late.
 */
export function revealFrames(trace: TraceEvent[], seconds: number): { due: number; shown: number } {
  const marks = trace.filter(({ name }) => name === REVEAL_MARK);
  if (marks.length === 0) throw new Error('The trace holds no reveal.');
  const each = Math.round(seconds * 60);
  const shown = marks.map((mark) => {
    // One frame may be reported twice: by the compositor, and for a main thread that lags it.
    const frames = new Map<number, string[]>();
    for (const { pid, ts, args } of trace) {
      const frame = args?.frame_reporter;
      if (!frame || pid !== mark.pid || ts < mark.ts || ts >= mark.ts + seconds * 1e6) continue;
      frames.set(frame.frame_sequence, [...(frames.get(frame.frame_sequence) ?? []), frame.state]);
    }
    return Math.min(each, [...frames.values()].filter(isOnTime).length);
  });
  return { due: each * marks.length, shown: shown.reduce((sum, count) => sum + count) };
}
