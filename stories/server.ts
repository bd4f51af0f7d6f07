import type { Transport } from '../components/client/index.ts';
import { device } from '../components/client/testing/device.ts';
import { memoryArcade } from '../party/memory.ts';

/** A device whose server is the real rooms, running in this page. */
export const online = (): Transport => device(memoryArcade());

/** A device whose server is down. */
export function offline(): Transport {
  const host = memoryArcade();
  host.stop();
  return device(host);
}

/** A device whose server never answers. */
export const stalled = (): Transport => ({
  ...online(),
  fetch: () => new Promise(() => undefined),
  WebSocket: class extends EventTarget {},
  clock: { now: () => Date.now(), at: () => () => undefined },
});

export const langOf = ({ globals }: { globals: Record<string, unknown> }): string =>
  String(globals.lang);
