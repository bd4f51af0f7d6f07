import type { MemoryHost } from '../../platform/hosts/memory.ts';
import { OPERATOR, type Answer } from '../../testing/arcade.ts';
import { partnerParty, partnerRoom } from '../protocol.ts';

/** A request under the demo partner's part of the admin API. */
export async function request(
  host: MemoryHost,
  method: string,
  path: string,
  body?: object,
  headers = OPERATOR,
): Promise<Answer['body']> {
  const init = { method, headers, body: JSON.stringify(body) };
  const response = await host.fetch(`http://memory/api/admin/partners/demo${path}`, init);
  return response.json() as Promise<Answer['body']>;
}

/** Changes settings as another process would: this one goes on with its copy for up to 30 s. */
export async function amendElsewhere(
  host: MemoryHost,
  patch: Record<string, unknown>,
): Promise<void> {
  const call = { type: 'partner.amend', by: { actor: 'operator' }, patch } as const;
  await host.rooms.call(partnerParty, partnerRoom('demo'), call);
}

export async function amend(host: MemoryHost, patch: Record<string, unknown>): Promise<void> {
  await amendElsewhere(host, patch);
  host.runtime.cache.clear();
}
