/** A call to Vira Arcade's admin API. A `key` makes a repeat of it harmless. */
export type ArcadeApi = <Reply>(
  method: string,
  path: string,
  body?: object,
  key?: string,
) => Promise<Reply>;

const TIMEOUT_MS = 10_000;

export const arcadeApi =
  (base: string, credential: string): ArcadeApi =>
  async (method, path, body, key) => {
    const response = await fetch(base + path, {
      method,
      headers: { Authorization: `Bearer ${credential}`, ...(key && { 'Idempotency-Key': key }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json() as never;
  };
