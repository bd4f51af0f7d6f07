import { z } from 'zod';
import { authorSchema, reasonSchema } from '../audit/protocol.ts';
import { pageSchema } from '../platform/paging.ts';
import { playerIdSchema } from '../platform/party.ts';
import { MAX_AMOUNT, ORIGINS } from './rules/adjustment.ts';

export { isKnownAsset } from './rules/assets.ts';
export { searchFor } from './rules/roster.ts';
export type { ModerationExport } from './rules/slice.ts';
export { walletOfGrants } from './rules/waiting.ts';

export const assetSchema = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,31}$/, 'Not the id of a currency or an item');

export const grantSchema = z.strictObject({
  asset: assetSchema.default('vira'),
  amount: z.int().min(1).max(MAX_AMOUNT),
  origin: z
    .enum(['granted', 'earned'])
    .default('granted')
    .describe('Only `earned` $VIRA can be redeemed in the catalogue'),
  ref: z
    .string()
    .regex(/^[\w.:-]{0,64}$/, 'Use an id of up to 64 characters')
    .default('')
    .describe('Your own id for it. It stays in the ledger for good, so nothing personal.'),
});

export type Gift = z.infer<typeof grantSchema>;

const adjustment = z.strictObject({
  asset: assetSchema.default('vira'),
  amount: z
    .int()
    .min(-MAX_AMOUNT)
    .max(MAX_AMOUNT)
    .refine((amount) => amount !== 0, 'An adjustment of nothing changes nothing')
    .describe('Negative to take away'),
  origin: z
    .enum(ORIGINS)
    .optional()
    .describe(
      'Left out, a credit is `granted` and a debit takes from each origin in turn. ' +
        'Only a credit that says `earned` can be redeemed, and none may say `bought`.',
    ),
});

export const adjustmentSchema = adjustment.extend({ reason: reasonSchema });

const by = authorSchema;

/** What staff do to a wallet, each once for its idempotency key. */
export const staffCommands = z.discriminatedUnion('type', [
  grantSchema.extend({ type: z.literal('partner.grant'), by: by.optional() }),
  adjustment.extend({ type: z.literal('moderation.adjust'), by }),
]);

export type StaffCommand = z.infer<typeof staffCommands>;

export const moderationMail = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('moderation.suspend'), by }),
  z.strictObject({ type: z.literal('moderation.lift'), by }),
  z.strictObject({ type: z.literal('moderation.export'), by }),
  z.strictObject({ type: z.literal('moderation.erase'), by }),
  z.strictObject({ type: z.literal('partner.deliver'), grants: z.array(grantSchema) }),
]);

export const subjectSchema = z.string().min(1).max(256).describe("The `sub` of the partner's JWT");

export const playerQuerySchema = pageSchema.extend({
  q: z
    .string()
    .max(256)
    .optional()
    .describe("A player's id, their subject, or how their nickname begins"),
  status: z.literal('suspended').optional(),
});

export const playerRowSchema = z.object({
  playerId: playerIdSchema,
  since: z.int().describe('When anything was first stored for them'),
  nickname: z.string().optional(),
  subject: z.string().optional(),
  isSuspended: z.boolean(),
});

export type PlayerRow = z.infer<typeof playerRowSchema>;

const amounts = z.record(z.string(), z.int());

export const purseSchema = z.object({
  playerId: playerIdSchema,
  balances: amounts,
  items: amounts,
});

export type Purse = z.infer<typeof purseSchema>;

export const subjectPurseSchema = purseSchema.extend({
  subject: z.string(),
  playerId: playerIdSchema.nullable().describe('Null until the subject first signs in'),
  earned: z.int().describe('The part of the $VIRA that can be redeemed'),
});

export type SubjectPurse = z.infer<typeof subjectPurseSchema>;

export const dossierSchema = playerRowSchema.extend({
  suspension: z.object({ at: z.int(), reason: z.string().optional() }).optional(),
  email: z.string().optional(),
  clanName: z.string().optional(),
  hasConsent: z.boolean(),
  isRecoverable: z.boolean(),
  holdings: z
    .record(z.string(), z.record(z.enum(ORIGINS), z.int()))
    .describe('By currency or item, then by origin. A negative `bought` is a debt.'),
  boxes: z
    .record(z.string(), z.record(z.string(), z.string().optional()))
    .describe("The partner's kinds of box, each with its name by language"),
  progress: z.object({
    stagesWon: z.int(),
    creatures: z.int(),
    matches: z.object({ wins: z.int(), draws: z.int(), losses: z.int() }),
    ratings: z.object({ classic: z.int(), pure: z.int() }),
  }),
});

export type Dossier = z.infer<typeof dossierSchema>;

export const ledgerQuerySchema = pageSchema.extend({
  asset: assetSchema.default('vira'),
  after: z
    .string()
    .regex(/^\d{16}$/, 'Not a cursor')
    .optional(),
});

export const ledgerEntrySchema = z.object({
  n: z.int(),
  at: z.int(),
  asset: z.string(),
  origin: z.enum(ORIGINS),
  amount: z.int().describe('Negative for a debit'),
  balance: z.int().describe('Of this asset, after this entry'),
  reason: z.string(),
  ref: z.string(),
});

export type LedgerRow = z.infer<typeof ledgerEntrySchema>;
