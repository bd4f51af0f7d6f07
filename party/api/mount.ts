import type { Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LIMITS } from '../platform/limits.ts';
import { check, parseJson, Refusal } from '../platform/refusal.ts';
import { idempotencyKeySchema } from '../player/protocol.ts';
import type { Api } from './context.ts';
import { admitRequest } from './door.ts';
import type { Endpoint } from './endpoint.ts';
import { admitNamed, callerOf } from './guard.ts';

/** The credential is checked first, so a stranger learns nothing and has no body read. */
export function mount(api: Hono<Api>, endpoint: Endpoint): void {
  api.on(endpoint.method, endpoint.path, async (c) => {
    const { access, isVital } = endpoint;
    if (!isVital && (access === 'public' || access === 'player')) {
      await admitRequest(c, { isPlayers: access === 'player' });
    }
    const caller = await callerOf(c, access);
    const { rooms, runtime } = c.var;
    const input = await inputOf(c, endpoint);
    if (access === 'public') await admitNamed(c, input);
    const answer = await endpoint.handle({ ...caller, ...input, rooms, runtime, c } as never);
    return answer instanceof Response ? answer : c.json(answer as object);
  });
}

async function inputOf(c: Context<Api, string>, endpoint: Endpoint): Promise<object> {
  const { params, query, body, isKeyed, bodyBytes = LIMITS.bodyBytes } = endpoint;
  return {
    params: params && check(params, c.req.param()),
    query: query && check(query, c.req.query()),
    key: isKeyed && check(idempotencyKeySchema, c.req.header('Idempotency-Key')),
    body: body && check(body, parseJson((await textOf(c, bodyBytes)) || '{}')),
  };
}

async function textOf(c: Context<Api, string>, maxSize: number): Promise<string> {
  const onError = (): never => {
    throw new Refusal('too_large', `This request has at most ${maxSize} bytes.`);
  };
  try {
    await bodyLimit({ maxSize, onError })(c, () => Promise.resolve());
    return await c.req.text();
  } catch (error) {
    // A client who hangs up is no fault of the server's.
    throw error instanceof Refusal ? error : new Refusal('bad_request', 'The body was cut short.');
  }
}
