import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { OPERATOR_TOKEN, withServer } from '../../tools/bench/server.ts';
import { testArcade } from '../arcade.ts';
import { fuzz, type FuzzReport } from './fuzz.ts';
import { memoryTarget } from './memory.ts';

const flagsSchema = z.object({
  seed: z.coerce.number().int().min(0).default(1999),
  rounds: z.coerce.number().int().min(1).max(1000).default(25),
  workerd: z.boolean().default(false),
});

function readFlags(): z.infer<typeof flagsSchema> {
  const [flag, text] = [{ type: 'boolean' }, { type: 'string' }] as const;
  try {
    const options = { seed: text, rounds: text, workerd: flag };
    return flagsSchema.parse(parseArgs({ options }).values);
  } catch (error) {
    console.error(error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message);
    process.exit(2);
  }
}

async function inMemory(): Promise<FuzzReport> {
  const host = testArcade(options.seed, { VIRA_CLIENT_LIMITS: 'off' });
  const report = await fuzz({ ...memoryTarget(host), receiver }, options);
  return { ...report, faults: [...report.faults, ...host.faults.map(String)] };
}

function onWorkerd(url: string): Promise<FuzzReport> {
  const dial = (address: string): WebSocket => new WebSocket(address);
  return fuzz({ url, operatorToken: OPERATOR_TOKEN, fetch, dial, receiver }, options);
}

const { workerd, ...options } = readFlags();
const partner = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
await once(partner, 'listening');
const receiver = `http://127.0.0.1:${(partner.address() as AddressInfo).port}/`;

const { examined, faults, accepted } = await (workerd ? withServer(onWorkerd) : inMemory());
const counts = Object.values(accepted);
const taken = counts.reduce((sum, count) => sum + count, 0);
console.log(`Seed ${options.seed}: ${examined} inputs to ${counts.length} routes and parties.`);
console.log(
  `${taken} accepted, by ${counts.filter(Boolean).length} of them. Faults: ${faults.length}.`,
);
for (const fault of faults) console.log(fault);
process.stdout.write('', () => process.exit(faults.length > 0 ? 1 : 0));
