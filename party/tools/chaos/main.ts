import { parseArgs } from 'node:util';
import { z } from 'zod';
import { chaos } from './chaos.ts';
import { PLANTS, type PlantName } from './worker/plants.ts';

const FAULTS_SHOWN = 5;

const whole = (least: number, most: number): z.ZodType<number> =>
  z.coerce.number().int().min(least).max(most);

const flagsSchema = z.object({
  quick: z.boolean().default(false),
  json: z.boolean().default(false),
  seed: whole(0, 1e9).default(1999),
  kills: whole(1, 1000).optional(),
  plant: z.enum(Object.keys(PLANTS) as PlantName[]).optional(),
});

function readFlags(): z.infer<typeof flagsSchema> {
  const [flag, text] = [{ type: 'boolean' }, { type: 'string' }] as const;
  try {
    const options = { quick: flag, json: flag, seed: text, kills: text, plant: text };
    return flagsSchema.parse(parseArgs({ options }).values);
  } catch (error) {
    console.error(error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message);
    process.exit(2);
  }
}

const { quick, json, seed, plant, kills = quick ? 3 : 100 } = readFlags();
const report = await chaos({ seed, kills, plant, isQuick: quick });
const ok = report.checks.every((check) => check.ok);
const seconds = Math.round(process.uptime());

if (json) {
  console.log(JSON.stringify({ ok, seed, plant, seconds, ...report }, null, 2));
} else {
  const { cut, stall, strand } = report.connections;
  const longest = (report.longestOutageMs / 1000).toFixed(1);
  if (plant) console.log(`Planted: a server that ${PLANTS[plant].fault}.`);
  console.log(`Seed ${seed}: ${report.kills} kills in ${seconds} s, down for up to ${longest} s.`);
  console.log(`Connections: ${cut} cut, ${stall} stalled, ${strand} left half open.\n`);
  for (const { name, ok: held, examined, unit, faults } of report.checks) {
    const count = examined.toLocaleString('en').padStart(7);
    console.log((held ? 'ok' : 'FAILED').padEnd(7), name.padEnd(10), count, unit);
    for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(`          ${fault}`);
    if (faults.length > FAULTS_SHOWN) console.log(`          ${faults.length} faults in all.`);
  }
}
// The clients' last timers would keep the process for some seconds more.
process.stdout.write('', () => process.exit(ok ? 0 : 1));
