import { censusOf } from '../census.ts';
import { log } from '../log.ts';
import { BUCKETS_MS } from '../meter.ts';
import { runtimeOf, type Runtime } from '../runtime.ts';
import { bearerOf } from '../tokens.ts';
import type { Worker } from './workerd.ts';

/** Where the process that started the server reads its meter, with the server's own credential. */
export const METER_PATH = '/meter';

const METHODS = new Set(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']);

const routes = new WeakMap<Request, string>();

/** A request is logged and counted by its route's pattern. Its own address may hold ids and tickets. */
export function nameRoute(request: Request, pattern: string): void {
  routes.set(request, pattern);
}

/** Counts and times every request, and in production logs it. */
export const watched = (worker: Worker): Worker => ({
  async fetch(request, env, context) {
    // With no secret there is no runtime, and the API says so.
    if (!env.VIRA_SECRET) return worker.fetch(request, env, context);
    const runtime = runtimeOf(env);
    const { pathname } = new URL(request.url);
    if (pathname === METER_PATH) return readMeter(request, runtime);

    const began = runtime.clock.now();
    const response = await worker
      .fetch(request, env, context)
      .catch((error: unknown) => runtime.refusalFor(error).toResponse());
    const ms = runtime.clock.now() - began;
    const { status } = response;
    const method = METHODS.has(request.method) ? request.method : 'OTHER';
    const route = routes.get(request) ?? (pathname.startsWith('/parties/') ? 'room' : 'other');

    const { meter } = runtime;
    meter.add('requests', `${method} ${route} ${status}`);
    meter.add('requestMs', route, ms);
    meter.add('requestBuckets', `${route} ${BUCKETS_MS.find((it) => ms <= it) ?? Infinity}`);
    if (env.VIRA_MODE === 'production') {
      const level = status >= 500 ? 'warn' : 'info';
      log(env, { level, event: 'request', method, route, status, ms });
    }
    return response;
  },
});

function readMeter(request: Request, runtime: Runtime): Promise<Response> {
  return runtime.tokens.checkCredential(bearerOf(request)).then(
    () => Response.json({ ...runtime.meter.read(), census: censusOf(runtime).figures() }),
    (error: unknown) => runtime.refusalFor(error).toResponse(),
  );
}
