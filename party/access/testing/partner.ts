import type { MemoryHost } from '../../platform/hosts/memory.ts';
import { http, OPERATOR } from '../../testing/arcade.ts';

export interface TestKey {
  partner: string;
  id: string;
  key: string;
  /** For a request to `/api/admin`. */
  headers: { Authorization: string };
}

/** A new API key of a partner that exists. */
export async function newApiKey(host: MemoryHost, partner = 'demo'): Promise<TestKey> {
  const path = `/api/admin/partners/${partner}/api-keys`;
  const { body } = await http(host, path, { name: 'Backend' }, OPERATOR);
  if (body.error) throw new Error(body.error.message);
  const { id, key } = body as { id: string; key: string };
  return { partner, id, key, headers: { Authorization: `Bearer ${key}` } };
}

/** A new partner, and an API key that sees only it. */
export async function newPartner(host: MemoryHost, id = 'acme', origins = ['*']): Promise<TestKey> {
  const { body } = await http(host, '/api/admin/partners', { id, origins }, OPERATOR);
  if (body.error) throw new Error(body.error.message);
  return newApiKey(host, id);
}
