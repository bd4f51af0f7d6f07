import type { Context } from 'hono';
import { staffOf } from '../access/protocol.ts';
import { admitPartner, settingsFor } from '../partners/protocol.ts';
import { admitPage, pageOf } from '../platform/gate.ts';
import { partnerIdSchema, partnerOf, roomIdSchema } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { playerOf, type Api } from './context.ts';
import type { Access, Callers } from './endpoint.ts';

/** Who is asking. Anyone who may not is refused. */
export async function callerOf(c: Context<Api>, access: Access): Promise<Callers[Access]> {
  if (access === 'public') return {};
  if (access === 'player') return { session: await playerOf(c) };
  const { rooms, runtime } = c.var;
  const staff = await staffOf(c.req.raw, runtime, rooms);
  if (access === 'staff') return staff;
  if (access === 'operator') {
    if (staff.partner === undefined) return staff;
    throw new Refusal('forbidden', 'Only the operator may do this.');
  }
  // Before anything is looked up, so that a key cannot learn which other partners exist.
  if (staff.partner !== undefined && staff.partner !== c.req.param('partner')) {
    throw new Refusal('forbidden', `This key sees only "${staff.partner}".`);
  }
  const partner = check(partnerIdSchema, c.req.param('partner'));
  await settingsFor(rooms, partner);
  return { actor: staff.actor, partner };
}

/** Holds a public request to the origins of the partner that it names, itself or in a room's id. */
export async function admitNamed(c: Context<Api>, input: object): Promise<void> {
  const parts = input as Partial<Record<string, { partner?: string; id?: string }>>;
  const room = roomIdSchema.safeParse(parts.params?.id).data;
  const partner =
    parts.params?.partner ??
    parts.query?.partner ??
    parts.body?.partner ??
    (room && partnerOf(room));
  if (!partner) return;
  admitPartner(c.var.runtime, partner);
  await admitPage(c.var.rooms, partner, pageOf(c.req.raw));
}
