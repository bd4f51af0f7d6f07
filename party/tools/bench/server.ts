import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { serve, type ServeOptions } from '../serve.ts';

export const OPERATOR_TOKEN = randomUUID();

/** Runs a measurement against workerd, with a data folder on disk that is thrown away afterwards. */
export async function withServer<Figures>(
  measure: (url: string) => Promise<Figures>,
  { env, ...options }: Pick<ServeOptions, 'entry' | 'flags' | 'built' | 'env'> = {},
): Promise<Figures> {
  const data = await mkdtemp(path.join(tmpdir(), 'vira-bench-'));
  const served = await serve({
    port: 0,
    address: '127.0.0.1',
    data,
    env: { ...env, VIRA_ADMIN_TOKEN: OPERATOR_TOKEN },
    ...options,
    outbound: 'local',
  });
  try {
    return await measure(`http://127.0.0.1:${served.port}`);
  } finally {
    await served.stop();
    await rm(data, { recursive: true });
  }
}

/** A request about the demo partner. It must succeed. */
export async function asOperator(
  url: string,
  method: string,
  path: string,
  body: object,
): Promise<void> {
  const response = await fetch(`${url}/api/admin/partners/demo${path}`, {
    method,
    headers: { Authorization: `Bearer ${OPERATOR_TOKEN}`, 'Idempotency-Key': randomUUID() },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
}
