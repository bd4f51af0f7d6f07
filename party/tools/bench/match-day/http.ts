import { once } from 'node:events';
import { Agent, request, type IncomingMessage, type RequestOptions } from 'node:http';
import { text } from 'node:stream/consumers';

/** A partner's page, which a browser names in every request. */
export const ORIGIN = 'https://partner.example';

/** Where a proxy names the client. With it, the limits for each client apply on loopback too. */
export const PROXY_HEADER = 'X-Forwarded-For';

/** It lets an idle connection go before workerd does, which could cut a request short. */
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** The text of an answer, which must be a success. */
export async function ask(url: string, options?: RequestOptions, body?: string): Promise<string> {
  const sent = request(url, { agent, ...options }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const answer = await text(response);
  if ((response.statusCode ?? 500) >= 300) throw new Error(`${url} answered ${answer}`);
  return answer;
}

let browsers = 0;

/** One player's requests, as they come from a partner's page and through a proxy. */
export class Browser {
  readonly headers: Record<string, string>;
  token?: string;
  /** A browser asks leave once for each path, and remembers the answer for longer than a visit. */
  readonly #allowed = new Set<string>();

  constructor(readonly url: string) {
    const number = browsers++;
    // From the range that is set aside for benchmarks.
    const address = `198.18.${(number >> 8) % 256}.${number % 256}`;
    this.headers = { Origin: ORIGIN, [PROXY_HEADER]: address };
  }

  /** A GET with no session, which needs no preflight. */
  read(path: string): Promise<string> {
    return ask(this.url + path, { headers: this.headers });
  }

  /** A GET as the player, or a POST when there is a body. */
  async call<Value>(path: string, body?: object): Promise<Value> {
    const method = body ? 'POST' : 'GET';
    const added = {
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    if (!this.#allowed.has(path)) {
      const headers = {
        ...this.headers,
        'Access-Control-Request-Method': method,
        'Access-Control-Request-Headers': Object.keys(added).join(),
      };
      await ask(this.url + path, { method: 'OPTIONS', headers });
      this.#allowed.add(path);
    }
    const headers = { ...this.headers, ...added };
    return JSON.parse(
      await ask(this.url + path, { method, headers }, JSON.stringify(body)),
    ) as Value;
  }
}
