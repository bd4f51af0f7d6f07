import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureEngine } from './engine.ts';
import { measureLedger } from './ledger.ts';
import { BUDGETS, measureSizes, type Download } from './sizes.ts';

interface Row {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

/** What the quickest open match-3 engine does on the machine that the docs name. */
const BEST_OPEN_ENGINE = 30_000;

const { values: flags } = parseArgs({
  options: { quick: { type: 'boolean' }, json: { type: 'boolean' } },
});

async function sizeRows(): Promise<Row[]> {
  return Object.entries(await measureSizes()).map(([name, bytes]) => ({
    name: `size.${name}`,
    value: bytes / 1000,
    unit: 'kB gzip',
    atMost: BUDGETS[name as Download],
  }));
}

function engineRows(): Row[] {
  const engine = measureEngine({ seconds: flags.quick ? 3 : 15 });
  return [
    {
      name: 'engine.moves',
      value: engine.movesPerSecond,
      unit: 'a second',
      atLeast: BEST_OPEN_ENGINE,
    },
    { name: 'engine.waves', value: engine.wavesPerMove, unit: 'a move' },
    { name: 'engine.swaps', value: engine.legalSwapsPerBoard, unit: 'a board' },
  ];
}

async function ledgerRows(): Promise<Row[]> {
  const { short, long } = await measureLedger({ rounds: flags.quick ? 15 : 100 });
  return [
    { name: 'ledger.100', value: short, unit: 'ms' },
    { name: 'ledger.100000', value: long, unit: 'ms' },
    { name: 'ledger.growth', value: long / short, unit: 'times', atMost: 1.2 },
  ];
}

const results = [...(await sizeRows()), ...engineRows(), ...(await ledgerRows())].map((row) => ({
  ...row,
  ok: row.value <= (row.atMost ?? Infinity) && row.value >= (row.atLeast ?? -Infinity),
}));
const ok = results.every((row) => row.ok);
const machine = `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}`;

if (flags.json) {
  console.log(JSON.stringify({ ok, machine, results }, null, 2));
} else {
  const number = (value: number): string =>
    value.toLocaleString('en', { maximumFractionDigits: value < 1000 ? 2 : 0 });
  console.log(`${machine}\n`);
  for (const { name, value, unit, atMost, atLeast, ok: met } of results) {
    const limit = atMost ?? atLeast;
    const target =
      limit && `${met ? 'ok' : 'MISSED'}, at ${atMost ? 'most' : 'least'} ${number(limit)}`;
    console.log(name.padEnd(24), number(value).padStart(9), unit.padEnd(10), target ?? '');
  }
}
process.exitCode = ok ? 0 : 1;
