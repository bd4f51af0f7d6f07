import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureBot } from './bot.ts';
import { measureEngine } from './engine.ts';
import { measureLedger } from './ledger.ts';
import { measureRank } from './rank.ts';
import { measureReveal } from './reveal.ts';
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

const quick = flags.quick ?? false;

async function sizeRows(): Promise<Row[]> {
  return Object.entries(await measureSizes()).map(([name, bytes]) => ({
    name: `size.${name}`,
    value: bytes / 1000,
    unit: 'kB gzip',
    atMost: BUDGETS[name as Download],
  }));
}

function engineRows(): Row[] {
  const engine = measureEngine({ seconds: quick ? 1 : 15 });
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
  const { short, long } = await measureLedger({ rounds: quick ? 6 : 100 });
  return [
    { name: 'ledger.100', value: short, unit: 'ms' },
    { name: 'ledger.100000', value: long, unit: 'ms' },
    { name: 'ledger.growth', value: long / short, unit: 'times', atMost: 1.2 },
  ];
}

function botRows(): Row[] {
  const { firstMs, p99Ms } = measureBot();
  return [
    { name: 'bot.first', value: firstMs, unit: 'ms', atMost: 5 },
    { name: 'bot.p99', value: p99Ms, unit: 'ms', atMost: 5 },
  ];
}

async function rankRows(): Promise<Row[]> {
  const { warm, cold } = await measureRank({ quick });
  return Object.entries({ warm, cold }).flatMap(([state, { small, large }]) => [
    { name: `rank.${state}.1000`, value: small, unit: 'ms' },
    { name: `rank.${state}.100000`, value: large, unit: 'ms' },
    { name: `rank.${state}.growth`, value: large / small, unit: 'times', atMost: 2 },
  ]);
}

async function revealRows(): Promise<Row[]> {
  const { onTime, responsive } = await measureReveal({ quick });
  return [
    { name: 'reveal.on-time', value: onTime * 100, unit: '% frames', atLeast: 95 },
    { name: 'reveal.responsive', value: responsive * 100, unit: '% frames' },
  ];
}

const rows: Row[] = [];
for (const measure of [botRows, sizeRows, engineRows, ledgerRows, rankRows, revealRows]) {
  rows.push(...(await measure()));
}
const results = rows.map((row) => ({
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
