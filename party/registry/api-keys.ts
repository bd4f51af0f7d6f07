import { auditMail } from '../audit/protocol.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Tx } from '../platform/room.ts';
import { Listing, type Rows } from '../platform/storage/listing.ts';
import { collection } from '../platform/storage/records.ts';
import type { ApiKey, RegistryProtocol } from './protocol.ts';

type Call<Type> = Extract<RegistryProtocol['call'], { type: Type }>;
type RegistryTx = Tx<RegistryProtocol>;

const KEYS = new Listing<ApiKey>('key');
/** A key has 256 random bits, so a plain SHA-256 is as safe to store as a slow hash. */
const ID_OF_HASH = collection<string>('hash');

const keep = (tx: RegistryTx, key: ApiKey): Promise<void> =>
  KEYS.put(tx, { id: key.id, at: key.createdAt, terms: [key.partner], row: key });

export async function mint(tx: RegistryTx, call: Call<'registry.mint'>): Promise<ApiKey> {
  const { partner, id, name, hash, by } = call;
  const key = { id, partner, name, createdAt: tx.now };
  await keep(tx, key);
  tx.put(ID_OF_HASH.at(hash), id);
  const change = { action: 'api-key.create', target: id, before: null, after: { name } };
  tx.mail(auditMail(partner, tx.now, by, change));
  return key;
}

/** The key stays listed, since the audit trail names it. */
export async function revoke(tx: RegistryTx, call: Call<'registry.revoke'>): Promise<ApiKey> {
  const { partner, id, by } = call;
  const key = await KEYS.get(tx, id);
  if (key?.partner !== partner) throw new Refusal('not_found', 'No API key has that id.');
  if (key.revokedAt !== undefined) return key;
  const revoked = { ...key, revokedAt: tx.now };
  await keep(tx, revoked);
  const change = { before: { name: key.name }, after: null };
  tx.mail(auditMail(partner, tx.now, by, { action: 'api-key.revoke', target: id, ...change }));
  return revoked;
}

export async function identify(tx: RegistryTx, hash: string): Promise<ApiKey | undefined> {
  const id = await tx.get(ID_OF_HASH.at(hash));
  const key = id === undefined ? undefined : await KEYS.get(tx, id);
  return key?.revokedAt === undefined ? key : undefined;
}

export const keysOf = (tx: RegistryTx, call: Call<'registry.keys'>): Promise<Rows<ApiKey>> =>
  KEYS.page(tx, { ...call, term: call.partner });
