import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Chance } from '../../platform/rules/chance.ts';

const PREFIX = 'whsec_';

const base64 = (bytes: Uint8Array): string => btoa(String.fromCharCode(...bytes));

const keyOf = (secret: string): Uint8Array =>
  Uint8Array.from(atob(secret.slice(PREFIX.length)), (letter) => letter.charCodeAt(0));

export const newSecret = (chance: Chance): string => PREFIX + base64(hexToBytes(chance.hex(32)));

/** The three headers of Standard Webhooks, with one signature for each secret. */
export function signedHeaders(
  secrets: readonly string[],
  id: string,
  now: number,
  body: string,
): Record<string, string> {
  const timestamp = String(Math.floor(now / 1000));
  const message = utf8ToBytes(`${id}.${timestamp}.${body}`);
  const signatures = secrets.map((secret) => `v1,${base64(hmac(sha256, keyOf(secret), message))}`);
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatures.join(' '),
  };
}
