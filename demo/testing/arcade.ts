import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { TEST_BROWSER_ARGS, browserPath } from '../../party/tools/browser.ts';
import { serve, type Served } from '../../party/tools/serve.ts';

export interface Arcade {
  readonly url: string;
  readonly data: string;
  /** The operator's. */
  readonly token: string;
  /** A new visitor, on a phone, with reduced motion unless told otherwise. */
  visit(address: string, options?: BrowserContextOptions): Promise<Page>;
  /** Keeps a visitor's page open for the tests that follow, until the function it gives is called. */
  keep(page: Page): () => Promise<void>;
  /** A request under `/api/admin`, as the operator. It must succeed. */
  admin(method: string, path: string, body?: object): Promise<unknown>;
  /** `kill -9`. */
  kill(): Promise<void>;
  /** On the same port, with the same data. */
  start(): Promise<void>;
}

/** The files that one worker runs share its browser, which ends with the worker. */
let launched: Promise<Browser> | undefined;

/** The real server and a real browser, for one file of tests. An uncaught page error fails a test. */
export function useArcade(variables: Record<string, string> = {}, storybook?: string): Arcade {
  let browser: Browser;
  let served: Served | undefined;
  let data = '';
  let port = 0;
  const errors: string[] = [];
  const kept = new Set<unknown>();
  const env = { VIRA_ADMIN_TOKEN: randomUUID(), ...variables };

  const arcade: Arcade = {
    token: env.VIRA_ADMIN_TOKEN,
    get url() {
      return `http://127.0.0.1:${port}`;
    },
    get data() {
      return data;
    },
    async visit(address, options) {
      const context = await browser.newContext({
        viewport: { width: 375, height: 740 },
        reducedMotion: 'reduce',
        ...options,
      });
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      const page = await context.newPage();
      await page.goto(new URL(address, arcade.url).href);
      return page;
    },
    keep(page) {
      kept.add(page.context());
      return () => page.context().close();
    },
    async admin(method, route, body) {
      const headers = {
        Authorization: `Bearer ${env.VIRA_ADMIN_TOKEN}`,
        'Idempotency-Key': randomUUID(),
      };
      const response = await fetch(`${arcade.url}/api/admin${route}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(await response.text());
      return response.json() as Promise<unknown>;
    },
    async kill() {
      await served?.stop('SIGKILL');
      served = undefined;
    },
    async start() {
      served ??= await serve({
        port,
        address: '127.0.0.1',
        data,
        env,
        built: inject('built'),
        outbound: 'local',
        storybook,
      });
      ({ port } = served);
    },
  };

  beforeAll(async () => {
    data = await mkdtemp(path.join(tmpdir(), 'vira-data-'));
    await arcade.start();
    launched ??= chromium.launch({ executablePath: browserPath(), args: TEST_BROWSER_ARGS });
    browser = await launched;
  });
  afterEach(async () => {
    const done = browser.contexts().filter((context) => !kept.has(context));
    await Promise.all(done.map((context) => context.close()));
    await arcade.start();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await arcade.kill();
    await rm(data, { recursive: true });
  });
  return arcade;
}

/** Starts collecting a DOM event on a page. The function it gives reads the details so far. */
export async function recordEvents(page: Page, name: string): Promise<() => Promise<unknown[]>> {
  const details = await page.evaluateHandle((type) => {
    const heard: unknown[] = [];
    document.addEventListener(type, (event) => heard.push((event as CustomEvent).detail));
    return heard;
  }, name);
  return () => details.jsonValue();
}
