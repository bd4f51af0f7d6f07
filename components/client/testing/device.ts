import type { MemoryHost } from '../../../party/platform/hosts/memory.ts';
import type { Transport } from '../transport.ts';

/**
 * One phone that reaches an in-memory server, with a store of its own. Two elements on the same
 * device are one player, in two tabs or before and after a reload.
 */
export function device({ fetch, WebSocket, clock }: MemoryHost): Transport {
  return { fetch, WebSocket, clock, store: new Map<string, string>() };
}
