import { z } from 'zod';
import { roomId } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Rooms } from '../platform/rooms.ts';
import type { Runtime } from '../platform/runtime.ts';
import { registryParty } from '../registry/protocol.ts';
import { endpoint } from './endpoint.ts';

/** The route is public, so one verdict serves everyone for this long. */
const VERDICT_MS = 5000;
/** They take turns, so that each sleeps in between: a file that is still open hides a lost disk. */
const PROBED_ROOMS = 6;

async function canStore(rooms: Rooms, { cache, clock }: Runtime): Promise<boolean> {
  const now = clock.now();
  const last = cache.get('health');
  if (last && last.until > now) return last.value as boolean;
  // Those who ask meanwhile get the verdict before.
  if (last) last.until = now + VERDICT_MS;
  const room = roomId('health', String(Math.floor(now / VERDICT_MS) % PROBED_ROOMS));
  const value = await rooms.call(registryParty, room, { type: 'registry.probe' }).then(
    () => true,
    () => false,
  );
  cache.set('health', { until: now + VERDICT_MS, value });
  return value;
}

export const healthEndpoint = endpoint({
  method: 'GET',
  path: '/api/health',
  access: 'public',
  isVital: true,
  summary: 'Whether the server answers, and can write to its storage',
  reply: z.object({ status: z.literal('ok') }),
  async handle({ rooms, runtime }) {
    if (await canStore(rooms, runtime)) return { status: 'ok' as const };
    throw new Refusal('unavailable', 'The server cannot write to its storage.');
  },
});
