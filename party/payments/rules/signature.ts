import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { digest } from '../../platform/rules/digest.ts';

/** The parts of a Mercado Pago notice that are signed. Its body is not among them. */
export interface Notice {
  chargeId?: string;
  requestId?: string;
  /** `ts=<digits>,v1=<hex>` */
  signature?: string;
}

/** Its age is not checked: a notice only prompts a read, so a replayed one can do no harm. */
export function isAuthentic(
  { chargeId, requestId, signature = '' }: Notice,
  secret: string,
): boolean {
  const ts = /(?:^|,)\s*ts=(\d+)/.exec(signature)?.[1];
  const v1 = /(?:^|,)\s*v1=([0-9a-f]{64})\s*(?:,|$)/.exec(signature)?.[1];
  if (!ts || !v1) return false;
  // Mercado Pago's own documents disagree on whether the id is signed in lower case.
  return [chargeId, chargeId?.toLowerCase()].some((id) => {
    const message = Object.entries({ id, 'request-id': requestId, ts })
      .map(([name, value]) => (value ? `${name}:${value};` : ''))
      .join('');
    const expected = bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(message)));
    // Digests are compared, so the time that it takes says nothing about the signature.
    return digest(expected) === digest(v1);
  });
}
