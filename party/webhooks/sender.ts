import type { Result } from '../platform/rules/result.ts';
import type { Runtime } from '../platform/runtime.ts';
import type { WebhookEvent } from './events.ts';
import type { Attempt } from './protocol.ts';
import { readAddress } from './rules/address.ts';
import { secretsOf, type KeptEndpoint } from './rules/endpoint.ts';
import type { Reply } from './rules/retry.ts';
import { signedHeaders } from './rules/signature.ts';

export const TIMEOUT_MS = 15_000;

export const addressFor = (runtime: Runtime, url: string): Result<string> =>
  readAddress(url, runtime.variable('VIRA_MODE') === 'production');

/** One try. It never throws: whatever goes wrong is the attempt's `error`. */
export async function send(
  runtime: Runtime,
  endpoint: KeptEndpoint,
  id: string,
  event: Promise<WebhookEvent>,
): Promise<Reply> {
  const { clock } = runtime;
  const body = await event.then(JSON.stringify, () => undefined);
  const at = clock.now();
  const ended = (status: number | null, error?: Attempt['error']): Reply => ({
    attempt: { at, ms: clock.now() - at, status, error },
  });
  if (body === undefined) return ended(null, 'internal');
  // The endpoint may have been saved before this server went into production.
  const address = addressFor(runtime, endpoint.url);
  if (!address.ok) return ended(null, 'address_refused');

  const abort = new AbortController();
  const cancel = clock.at(at + TIMEOUT_MS, () => abort.abort());
  try {
    const response = await fetch(address.value, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Vira-Arcade-Webhooks',
        ...signedHeaders(secretsOf(endpoint, at), id, at, body),
      },
      body,
      redirect: 'manual',
      signal: abort.signal,
    });
    // The status is the whole answer. A body could be endless, or hold what is not ours to keep.
    response.body?.cancel().catch(() => undefined);
    return { ...ended(response.status), waitMs: waitIn(response.headers, clock.now()) };
  } catch {
    return ended(null, abort.signal.aborted ? 'timeout' : 'unreachable');
  } finally {
    cancel();
  }
}

function waitIn(headers: Headers, now: number): number {
  const asked = headers.get('retry-after') ?? '';
  return (/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - now) || 0;
}
