import { exportJWK, importSPKI, type JWK } from 'jose';
import { Refusal } from '../platform/refusal.ts';

const ALGORITHMS = ['ES256', 'RS256', 'EdDSA'];

/** Reads a PEM public key, as `openssl pkey -pubout` writes it, and finds which kind it is. */
export async function readPublicKey(pem: string): Promise<{ alg: string; jwk: JWK }> {
  for (const alg of ALGORITHMS) {
    // workerd imports some keys as a kind that they are not, and fails only on exporting them.
    const jwk = await importSPKI(pem.trim(), alg, { extractable: true })
      .then(exportJWK)
      .catch(() => undefined);
    if (jwk) return { alg, jwk };
  }
  const advice = pem.includes('PRIVATE KEY')
    ? 'This is a private key. Send its public half.'
    : 'Send a P-256, RSA or Ed25519 key that begins with "-----BEGIN PUBLIC KEY-----".';
  throw new Refusal('unusable_key', `publicKey: ${advice}`);
}
