import { randomUUID } from 'node:crypto';
import type { Statement } from '../../player/protocol.ts';
import { median } from './median.ts';
import { OPERATOR_TOKEN, withServer } from './server.ts';

/** The median milliseconds of a purchase, by the length of the buyer's ledger. */
export interface LedgerFigures {
  short: number;
  long: number;
}

const LONG = 100_000;
/** What one filling request books, its own entry included. */
const FILL = 81;
/** A short ledger grows from 81 entries to 117 over this many purchases, and is then replaced. */
const PURCHASES_EACH = 18;

/** Buys over HTTP from workerd, with storage on disk. The two take turns, so noise falls on both. */
export const measureLedger = ({ rounds }: { rounds: number }): Promise<LedgerFigures> =>
  withServer((url) => buy(url, rounds), { entry: 'party/tools/bench/ledger-worker.ts' });

async function buy(url: string, rounds: number): Promise<LedgerFigures> {
  const post = async (
    route: string,
    token: string,
    body: object,
  ): Promise<Record<string, string>> => {
    const headers = { Authorization: `Bearer ${token}`, 'Idempotency-Key': randomUUID() };
    const response = await fetch(`${url}/api${route}`, {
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
        await post(route, OPERATOR_TOKEN, { amount: 10_000, ref: 'fill' });
      }
    };
    await Promise.all(Array.from({ length: 16 }, fill));
    const headers = { Authorization: `Bearer ${token}` };
    const statement = await fetch(`${url}/api/me/statement`, { headers });
    const length = 1 + (((await statement.json()) as Statement).entries[0]?.n ?? -1);
    if (length < entries) throw new Error(`A ledger of ${entries} entries has only ${length}.`);
    return token;
  };
  const timePurchase = async (token: string): Promise<number> => {
    const start = performance.now();
    await post('/me/commands', token, { type: 'shop.buy', sku: 'night-vision' });
    return performance.now() - start;
  };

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
}
