import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { CONTESTANTS, type Row } from './row.ts';
import { QUICK_SUITES, SUITES } from './suites.ts';

const { values: flags, positionals: named } = parseArgs({
  options: {
    quick: { type: 'boolean', default: false },
    json: { type: 'boolean' },
    matches: { type: 'string' },
    seconds: { type: 'string' },
    only: { type: 'string' },
  },
  allowPositionals: true,
});

const all = Object.keys(SUITES);
const chosen = named.length > 0 ? named : flags.quick ? QUICK_SUITES : all;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

function countIn(flag: 'matches' | 'seconds'): number | undefined {
  const text = flags[flag];
  if (text === undefined) return undefined;
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  console.error(`--${flag} takes a whole number from 1 to 9999.`);
  process.exit(2);
}

const options = {
  matches: countIn('matches'),
  seconds: countIn('seconds'),
  only: flags.only?.split(','),
};

const stranger = options.only?.find((name) => !CONTESTANTS.includes(name));
if (stranger !== undefined) {
  console.error(`There is no contestant "${stranger}". Choose from: ${CONTESTANTS.join(', ')}.`);
  process.exit(2);
}

const rows: Row[] = [];
for (const [name, measure] of Object.entries(SUITES)) {
  if (chosen.includes(name)) rows.push(...(await measure(flags.quick, options)));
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
    value.toLocaleString('en', { maximumFractionDigits: value < 0.01 ? 5 : value < 1000 ? 2 : 0 });
  console.log(`${machine}\n`);
  for (const { name, value, unit, atMost, atLeast, ok: met } of results) {
    const limit = atMost ?? atLeast;
    const target =
      limit === undefined
        ? ''
        : `${met ? 'ok' : 'MISSED'}, at ${limit === atMost ? 'most' : 'least'} ${number(limit)}`;
    console.log(name.padEnd(34), number(value).padStart(9), unit.padEnd(10), target);
  }
}
process.exitCode = ok ? 0 : 1;
