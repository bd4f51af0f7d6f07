import { z } from 'zod';
import { readPublicKey } from '../../access/protocol.ts';
import { reasonSchema, type Author } from '../../audit/protocol.ts';
import {
  describeKey,
  keySchema,
  keysInForce,
  keyViewSchema,
  MOST_KEYS,
  partnerParty,
  partnerRoom,
  type PartnerKey,
} from '../../partners/protocol.ts';
import { rowsOf } from '../../platform/paging.ts';
import { check, Refusal } from '../../platform/refusal.ts';
import type { Rooms } from '../../platform/rooms.ts';
import type { Runtime } from '../../platform/runtime.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';

const HOUR_MS = 60 * 60_000;
const LONGEST_OVERLAP_HOURS = 30 * 24;

const newKeySchema = z
  .strictObject({
    kid: keySchema.options[0].shape.kid.optional().describe('By default, a random one'),
    issuer: z.string().optional().describe('If given, tokens must carry it as `iss`'),
    secret: z.string().optional().describe('An HS256 secret of at least 32 bytes'),
    publicKey: z.string().optional().describe('A P-256, RSA or Ed25519 public key, in PEM'),
    overlapHours: z
      .int()
      .min(0)
      .max(LONGEST_OVERLAP_HOURS)
      .optional()
      .describe('Makes this a rotation: the other keys work for this much longer'),
    reason: reasonSchema.optional(),
  })
  .refine((it) => it.secret === undefined || it.publicKey === undefined, {
    error: 'Send a secret or a public key, not both',
  });

interface Request {
  rooms: Rooms;
  runtime: Runtime;
  partner: string;
}

async function keysOf({ rooms, runtime, partner }: Request): Promise<PartnerKey[]> {
  const keys = await rooms.call(partnerParty, partnerRoom(partner), { type: 'partner.keys' });
  return keysInForce(keys, runtime.clock.now());
}

/** The revision is read first, so that of two changes at once neither undoes the other. */
async function amendKeys(
  request: Request,
  by: Author,
  change: (keys: PartnerKey[]) => PartnerKey[],
): Promise<PartnerKey[]> {
  const { rooms, runtime } = request;
  const room = partnerRoom(request.partner);
  const { revision } = await rooms.call(partnerParty, room, { type: 'partner.settings' });
  const keys = keysInForce(change(await keysOf(request)), runtime.clock.now());
  if (keys.length > MOST_KEYS) {
    throw new Refusal(
      'too_many_keys',
      `A partner has at most ${MOST_KEYS} keys. Retire one first.`,
    );
  }
  await rooms.call(partnerParty, room, { type: 'partner.amend', revision, keys, by });
  runtime.cache.clear();
  return keys;
}

export const signingKeyEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/signing-keys',
    access: 'partner',
    summary: "The keys that the partner's login signs with, without their secrets. At most 8",
    reply: rowsOf(keyViewSchema),
    handle: async (request) => ({ rows: (await keysOf(request)).map(describeKey) }),
  }),

  endpoint({
    method: 'POST',
    path: '/api/admin/partners/:partner/signing-keys',
    access: 'partner',
    summary: 'Add a signing key, or rotate to it. Given none, the server makes a secret',
    body: newKeySchema,
    reply: keyViewSchema.extend({
      secret: z.string().optional().describe('If the server made it. Told only this once'),
    }),
    async handle(request) {
      const { chance, clock } = request.runtime;
      const { kid = chance.hex(4), issuer, secret, publicKey, overlapHours, reason } = request.body;
      const made = (secret ?? publicKey) === undefined ? chance.hex(32) : undefined;
      const material =
        publicKey === undefined
          ? { alg: 'HS256', secret: secret ?? made }
          : await readPublicKey(publicKey);
      const key = check(keySchema, { kid, issuer, ...material });
      const end = overlapHours === undefined ? undefined : clock.now() + overlapHours * HOUR_MS;
      // A second rotation never lengthens the life of a key that the first one ended.
      const ending = (old: PartnerKey): PartnerKey =>
        end === undefined ? old : { ...old, retiresAt: Math.min(end, old.retiresAt ?? end) };

      await amendKeys(request, { actor: request.actor, reason }, (keys) => {
        if (keys.some((old) => old.kid === kid)) {
          throw new Refusal('kid_taken', 'Another signing key has that kid.');
        }
        return [...keys.map(ending), key];
      });
      return { ...describeKey(key), secret: made };
    },
  }),

  endpoint({
    method: 'POST',
    path: '/api/admin/partners/:partner/signing-keys/:kid/retire',
    access: 'partner',
    summary: 'Retire a signing key now. Sessions that it opened run their course',
    params: z.object({ kid: z.string() }),
    body: z.strictObject({ reason: reasonSchema }),
    reply: rowsOf(keyViewSchema),
    async handle(request) {
      const left = await amendKeys(request, { actor: request.actor, ...request.body }, (keys) => {
        const others = keys.filter(({ kid }) => kid !== request.params.kid);
        if (others.length < keys.length) return others;
        throw new Refusal('not_found', 'No signing key has that kid.');
      });
      return { rows: left.map(describeKey) };
    },
  }),
];
