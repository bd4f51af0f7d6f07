import { decodeProtectedHeader, errors, jwtVerify, type JWTPayload } from 'jose';
import { z } from 'zod';
import { readNickname, type Claims } from '../identity/protocol.ts';
import { audienceOf, importKey, type PartnerKey } from '../partners/protocol.ts';
import { Refusal } from '../platform/refusal.ts';

/** How far the partner's clock may run ahead of ours. Expiry has no such allowance. */
const SKEW_SECONDS = 60;

/** A claim of the wrong type is the partner's bug. Text that is of no use is only left out. */
const userText = (read: (text: string) => string | undefined): z.ZodType<string | undefined> =>
  z
    .string()
    .nullish()
    .transform((text) => read(text ?? ''));

const payloadSchema = z.object({
  sub: z.string().min(1).max(256),
  exp: z.number(),
  adult: z.boolean().nullish().transform(Boolean),
  email: userText((text) => z.email().max(254).safeParse(text.trim()).data),
  cpf: userText((text) => /^\d{11}$/.exec(text.replace(/[\s.-]/g, ''))?.[0]),
  nickname: userText((text) => {
    const nickname = readNickname(text);
    return nickname.ok ? nickname.value : undefined;
  }),
});

interface Vouched {
  subject: string;
  claims: Claims;
  expiresAt: number;
}

const invalid = (why: string): Refusal =>
  new Refusal('invalid_partner_token', `The partner's token is refused: ${why}.`);

const expired = (): Refusal =>
  new Refusal('expired_partner_token', "The partner's token has expired.");

export async function readPartnerToken(
  token: string,
  { partner, keys, now }: { partner: string; keys: PartnerKey[]; now: number },
): Promise<Vouched> {
  if (keys.length === 0) {
    throw new Refusal('sign_in_disabled', `"${partner}" has no keys to check a token with.`);
  }
  const payload = payloadSchema.safeParse(await verify(token, keysFor(token, keys), partner, now));
  if (!payload.success) {
    throw invalid(`its "${String(payload.error.issues[0]?.path[0])}" claim has the wrong form`);
  }
  const { sub, exp, ...claims } = payload.data;
  const expiresAt = exp * 1000;
  if (expiresAt <= now) throw expired();
  return { subject: sub, claims, expiresAt };
}

type Candidates = [PartnerKey, ...PartnerKey[]];

/** A token with no `kid` may be of any key, so a partner that names none can still rotate. */
function keysFor(token: string, keys: PartnerKey[]): Candidates {
  let kid: string | undefined;
  try {
    ({ kid } = decodeProtectedHeader(token));
  } catch {
    throw invalid('it is not a JWT');
  }
  const [key, ...others] = keys.filter((it) => kid === undefined || it.kid === kid);
  if (!key) throw invalid('no key has its "kid"');
  return [key, ...others];
}

const isOfAnotherKey = (error: unknown): boolean =>
  error instanceof errors.JWSSignatureVerificationFailed ||
  error instanceof errors.JOSEAlgNotAllowed;

async function verify(
  token: string,
  [key, next, ...others]: Candidates,
  partner: string,
  now: number,
): Promise<JWTPayload> {
  const audience = audienceOf(partner);
  try {
    const { payload } = await jwtVerify(token, await importKey(key), {
      algorithms: [key.alg],
      audience,
      issuer: key.issuer,
      requiredClaims: ['exp', 'sub'],
      currentDate: new Date(now),
      clockTolerance: SKEW_SECONDS,
    });
    return payload;
  } catch (error) {
    if (!(error instanceof errors.JOSEError)) throw error;
    if (next && isOfAnotherKey(error)) return verify(token, [next, ...others], partner, now);
    if (error instanceof errors.JWTExpired) throw expired();
    const isAudience = error instanceof errors.JWTClaimValidationFailed && error.claim === 'aud';
    throw invalid(isAudience ? `its "aud" must be "${audience}"` : error.message);
  }
}
