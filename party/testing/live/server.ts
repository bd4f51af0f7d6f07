import { randomUUID } from 'node:crypto';
import { copyFile, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as esbuild from 'esbuild';
import { server } from '../../server.ts';
import { COMMON } from '../../tools/build.ts';
import { serve, type Served } from '../../tools/serve.ts';
import { OPERATED, OPERATOR } from '../arcade.ts';

const VARIABLES = { ...OPERATED, VIRA_SECRET: 'what-the-servers-of-these-tests-sign-with' };
const PATIENCE_MS = 60_000;

/**
 * The shipped worker, with its clock moved. workerd's own cannot be moved, so no alarm is set more
 * than a second ahead: one that is early only sets itself again.
 */
const workerAt = (now: number): string => `
  import * as shipped from './worker.js';
  const real = Date.now;
  let ahead = ${now - Date.now()};
  Date.now = () => real() + ahead;
  const hurried = (Kind) => class extends Kind {
    constructor(state, env) {
      const { storage } = state;
      const setAlarm = storage?.setAlarm.bind(storage);
      if (storage) storage.setAlarm = (at) => setAlarm(real() + Math.max(1, Math.min(at - Date.now(), 1000)));
      super(state, env);
    }
  };
  export default {
    async fetch(request, ...rest) {
      if (!request.url.endsWith('/clock')) return shipped.default.fetch(request, ...rest);
      ahead = (await request.json()).now - real();
      return Response.json({});
    },
  };
  ${server.rooms.map(({ party: { name } }) => `export const ${name} = hurried(shipped.${name});`).join('')}`;

/** What another room or process is about to make true. */
export async function eventually<Value>(
  look: () => Value | Promise<Value>,
): Promise<NonNullable<Exclude<Value, false>>> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const value = await look();
    if (value) return value as NonNullable<Exclude<Value, false>>;
  }
  throw new Error(`This never came true: ${look.toString()}`);
}

export interface Call {
  body?: object;
  headers?: Record<string, string>;
}

/** The real rooms on workerd, with no site, on a data folder that the caller keeps. */
export class LiveServer {
  private constructor(readonly served: Served) {}

  /** `built` is what `buildArcade` made. With `now`, its clock starts at that instant. */
  static async start(built: string, data: string, now?: number): Promise<LiveServer> {
    const folder = await mkdtemp(path.join(tmpdir(), 'vira-live-'));
    const outfile = path.join(folder, 'worker.js');
    if (now) {
      const stdin = { contents: workerAt(now), resolveDir: built };
      await esbuild.build({ ...COMMON, stdin, outfile });
    } else await copyFile(path.join(built, 'worker.js'), outfile);
    await mkdir(path.join(folder, 'site'));
    const place = { port: 0, address: '127.0.0.1', data };
    const served = await serve({ ...place, env: VARIABLES, built: folder, outbound: 'local' });
    await rm(folder, { recursive: true });
    return new LiveServer(served);
  }

  get host(): string {
    return `127.0.0.1:${this.served.port}`;
  }

  /** A GET, or a POST when there is a body. A refusal is thrown, with its code. */
  async call<Reply>(route: string, { body, headers }: Call = {}): Promise<Reply> {
    const response = await fetch(`http://${this.host}${route}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'Idempotency-Key': randomUUID(), ...headers },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return (await response.json()) as Reply;
  }

  /** Only for a server that was started at an instant. A restart would give runs an hour's grace. */
  async moveClock(now: number): Promise<void> {
    await this.call('/clock', { body: { now } });
  }

  admin<Reply>(route: string, body?: object): Promise<Reply> {
    return this.call(`/api/admin/partners${route}`, { body, headers: OPERATOR });
  }
}
