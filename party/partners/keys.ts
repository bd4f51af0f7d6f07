import { importJWK } from 'jose';
import { z } from 'zod';

const SHORTEST_SECRET_BYTES = 32;
export const MOST_KEYS = 8;
/** 2,048 bits, in base64url. */
const SHORTEST_MODULUS = 342;

const utf8 = new TextEncoder();

const common = {
  kid: z.string().min(1).max(128),
  /** If given, a token that this key signs must carry it as `iss`. */
  issuer: z.string().min(1).max(256).optional(),
  /** Set by a rotation: from this instant on, the key is refused. */
  retiresAt: z.int().optional(),
};

const part = z.base64url().max(1400);
const d = z.never({ error: 'This is a private key. Send its public half.' }).optional();

export const keySchema = z.discriminatedUnion('alg', [
  z.strictObject({
    ...common,
    alg: z.literal('HS256'),
    secret: z
      .string()
      .max(512)
      .refine(
        (secret) => utf8.encode(secret).length >= SHORTEST_SECRET_BYTES,
        `Use a secret of at least ${SHORTEST_SECRET_BYTES} bytes`,
      ),
  }),
  z.strictObject({
    ...common,
    alg: z.literal('ES256'),
    jwk: z.object({ d, kty: z.literal('EC'), crv: z.literal('P-256'), x: part, y: part }),
  }),
  z.strictObject({
    ...common,
    alg: z.literal('EdDSA'),
    jwk: z.object({ d, kty: z.literal('OKP'), crv: z.literal('Ed25519'), x: part }),
  }),
  z.strictObject({
    ...common,
    alg: z.literal('RS256'),
    jwk: z.object({
      d,
      kty: z.literal('RSA'),
      n: part.min(SHORTEST_MODULUS, 'Use a key of at least 2048 bits'),
      e: part,
    }),
  }),
]);

/** What a partner's login signs with. Each key is good for one algorithm, whatever a token says. */
export type PartnerKey = z.infer<typeof keySchema>;

export const keysSchema = z
  .array(keySchema)
  .max(MOST_KEYS, `A partner has at most ${MOST_KEYS} signing keys`)
  .refine(
    (keys) => new Set(keys.map(({ kid }) => kid)).size === keys.length,
    'Give each key a kid of its own',
  );

export const keyViewSchema = z.object({
  kid: z.string(),
  alg: z.string(),
  issuer: z.string().optional(),
  retiresAt: z.int().optional().describe('When a rotation ends this key'),
});

export type KeyView = z.infer<typeof keyViewSchema>;

/** All that may be shown of a key, or kept in the audit trail. */
export const describeKey = ({ kid, alg, issuer, retiresAt }: PartnerKey): KeyView => ({
  kid,
  alg,
  issuer,
  retiresAt,
});

export const keysInForce = (keys: readonly PartnerKey[], now: number): PartnerKey[] =>
  keys.filter(({ retiresAt = Infinity }) => retiresAt > now);

export async function importKey(key: PartnerKey): Promise<CryptoKey | Uint8Array> {
  return key.alg === 'HS256' ? utf8.encode(key.secret) : importJWK(key.jwk, key.alg);
}

/** It names the partner, so a token for one is of no use at another that has the same key. */
export const audienceOf = (partner: string): string => `vira-arcade:${partner}`;
