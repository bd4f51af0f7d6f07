import type { MemoryHost } from '../../../party/platform/hosts/memory.ts';
import { Guest } from '../../../party/testing/arcade.ts';
import { ArcadeClient } from '../arcade-client.ts';
import type { Transport } from '../transport.ts';

/**
 * One phone that reaches an in-memory server, with a store of its own. Two elements on the same
 * device are one player, in two tabs or before and after a reload.
 */
export function device({ fetch, WebSocket, clock }: MemoryHost): Transport {
  return { fetch, WebSocket, clock, store: new Map<string, string>() };
}

/** A phone that already has a session, and a way to act as its player from outside the element. */
export async function playerDevice(
  host: MemoryHost,
): Promise<{ transport: Transport; guest: Guest }> {
  const store = new Map<string, string>();
  const transport = { ...device(host), store };
  // An element's default host, under which it looks for its session.
  const me = await new ArcadeClient({ host: new URL(import.meta.url).origin, transport }).me();
  const [token] = store.values();
  if (!me.ok || !token) throw new Error('No session was opened.');
  return { transport, guest: new Guest(host, me.value.playerId, token) };
}
