import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { serve } from '../serve.ts';

/** The median milliseconds of a purchase, by the length of the buyer's ledger. */
export interface LedgerFigures {
  short: number;
  long: number;
}

const LONG = 100_000;
/** What one filling request books, its own entry included. */
const FILL = 81;
/** A short ledger grows from 82 entries to 118 over this many purchases, and is then replaced. */
const PURCHASES_EACH = 18;

const median = (values: number[]): number =>
  values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Buys over HTTP from workerd, with storage on disk. The two take turns, so noise falls on both. */
export async function measureLedger({ rounds }: { rounds: number }): Promise<LedgerFigures> {
  const data = await mkdtemp(path.join(tmpdir(), 'vira-bench-'));
  const env = { VIRA_ADMIN_TOKEN: randomUUID() };
  const served = await serve({
    port: 0,
    address: '127.0.0.1',
    data,
    env,
    entry: 'party/tools/bench/ledger-worker.ts',
  });

  const post = async (
    route: string,
    token: string,
    body: object,
  ): Promise<Record<string, string>> => {
    const headers = { Authorization: `Bearer ${token}`, 'Idempotency-Key': randomUUID() };
    const response = await fetch(`http://127.0.0.1:${served.port}/api${route}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Record<string, string>;
  };
  const playerWith = async (entries: number): Promise<string> => {
    const { token = '', playerId = '' } = await post('/session', '', {});
    const route = `/admin/partners/demo/players/${playerId}/grants`;
    let filled = 0;
    const fill = async (): Promise<void> => {
      while (filled < entries) {
        filled += FILL;
        await post(route, env.VIRA_ADMIN_TOKEN, { amount: 10_000, ref: 'fill' });
      }
    };
    await Promise.all(Array.from({ length: 16 }, fill));
    return token;
  };
  const timePurchase = async (token: string): Promise<number> => {
    const start = performance.now();
    await post('/me/commands', token, { type: 'shop.buy', sku: 'night-vision' });
    return performance.now() - start;
  };

  try {
    const veteran = await playerWith(LONG);
    const [short, long]: [number[], number[]] = [[], []];
    for (let round = 0; round < rounds; round++) {
      const newcomer = await playerWith(FILL);
      for (let i = 0; i < PURCHASES_EACH; i++) {
        short.push(await timePurchase(newcomer));
        long.push(await timePurchase(veteran));
      }
    }
    return { short: median(short), long: median(long) };
  } finally {
    await served.stop();
    await rm(data, { recursive: true });
  }
}
