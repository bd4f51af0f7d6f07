import { ok, type Problem, type Result } from '../../../party/platform/rules/result.ts';
import { isPassing, OFFLINE } from '../../client/problems.ts';
import { randomId } from '../../client/random-id.ts';
import type { Transport } from '../../client/transport.ts';

export type Query = Record<string, string | number | boolean | undefined>;

const PATIENCE_MS = 30_000;

/** A path with its query. Empty values are left out. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${path}${path.includes('?') ? '&' : '?'}${search.toString()}` : path;
}

/** The HTTP API, as one person. Nothing here throws: no answer is the problem `offline`. */
export class AdminApi {
  /** The keys of changes that may or may not have been made, so that trying again is safe. */
  readonly #unsettled = new Map<string, string>();

  constructor(
    readonly transport: Pick<Transport, 'fetch' | 'clock'>,
    readonly origin: string,
    private readonly token: string,
    private readonly rejected?: () => void,
  ) {}

  get<Value>(path: string, query: Query = {}): Promise<Result<Value>> {
    return this.#request(withQuery(path, query), {}, (it) => it.json() as Promise<Value>);
  }

  post<Value>(path: string, body: object = {}): Promise<Result<Value>> {
    return this.send('POST', path, body);
  }

  async send<Value>(
    method: 'POST' | 'PUT' | 'PATCH' | 'DELETE',
    path: string,
    content: object = {},
  ): Promise<Result<Value>> {
    const body = JSON.stringify(content);
    const change = `${method} ${path} ${body}`;
    const key = this.#unsettled.get(change) ?? randomId();
    this.#unsettled.set(change, key);
    const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': key };
    const read = (it: Response): Promise<Value> => it.json() as Promise<Value>;
    const result = await this.#request(path, { method, body, headers }, read);
    if (result.ok || !isPassing(result.error)) this.#unsettled.delete(change);
    return result;
  }

  /** Saves an answer as a file. A plain link could not carry the token. */
  async download(path: string, name: string): Promise<Result<Blob>> {
    const result = await this.#request(path, {}, (it) => it.blob());
    if (result.ok) saveFile(result.value, name);
    return result;
  }

  async #request<Value>(
    path: string,
    init: { method?: string; body?: string; headers?: Record<string, string> },
    read: (response: Response) => Promise<Value>,
  ): Promise<Result<Value>> {
    try {
      const response = await this.transport.fetch(this.origin + path, {
        ...init,
        headers: { ...init.headers, Authorization: `Bearer ${this.token}` },
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      if (response.ok) return ok(await read(response));
      const { error = OFFLINE } = (await response.json()) as { error?: Problem };
      if (response.status === 401) this.rejected?.();
      return { ok: false, error };
    } catch {
      return { ok: false, error: OFFLINE };
    }
  }
}

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
