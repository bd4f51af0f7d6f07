import { z } from 'zod';

export type { ConsentRecord, ConsentSummary } from './rules/slice.ts';

const version = z.string().regex(/^[\w.-]{1,32}$/, 'Use up to 32 letters, digits, . _ or -');
const page = z.url({ protocol: /^https$/, error: 'Use an https address' }).max(500);

export const consentConfigSchema = z.strictObject({
  /** Changing it asks every player again. */
  termsVersion: version.default('1'),
  /** Without these, players read the sample pages that this server hosts. */
  termsUrl: page.optional(),
  privacyUrl: page.optional(),
});

/** The language that the player was reading in, for the audit record. */
const locale = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}$/, 'Use a language tag such as pt-BR')
  .optional();

export const consentCommands = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('consent.accept'),
    adsPersonalized: z.boolean().optional(),
    termsVersion: version.optional(),
    locale,
  }),
  z.strictObject({ type: z.literal('consent.ads'), adsPersonalized: z.boolean(), locale }),
  z.strictObject({ type: z.literal('consent.withdraw'), locale }),
]);
