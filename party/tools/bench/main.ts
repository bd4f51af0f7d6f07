import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { brokenRow, CONTESTANTS, type Row } from './row.ts';
import { MATCH_DAY, QUICK_SUITES, SUITES } from './suites.ts';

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
// The soak takes a quarter of an hour, so it runs only by name.
const usual = flags.quick ? QUICK_SUITES : all.filter((name) => name !== 'soak');
const chosen =
  named.length > 0 ? named.flatMap((it) => (it === 'match-day' ? MATCH_DAY : it)) : usual;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${all.join(', ')}, match-day.`);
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

const machine = `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}`;
if (!flags.json) console.log(`${machine}\n`);

const isMet = ({ value, atMost = Infinity, atLeast = -Infinity }: Row): boolean =>
  value <= atMost && value >= atLeast;

const number = (value: number): string =>
  value.toLocaleString('en', {
    maximumFractionDigits: Math.abs(value) < 0.01 ? 5 : value < 1000 ? 2 : 0,
  });

function print(row: Row): void {
  const { name, value, unit, atMost, atLeast, isLoss } = row;
  const limit = atMost ?? atLeast;
  const verdict = isMet(row) ? 'ok' : 'MISSED';
  const remark = isLoss ? 'the peer wins' : '';
  const target =
    limit === undefined
      ? remark
      : `${verdict}, at ${limit === atMost ? 'most' : 'least'} ${number(limit)}`;
  console.log(name.padEnd(36), number(value).padStart(9), unit.padEnd(12), target);
}

const rows: Row[] = [];
for (const [name, measure] of Object.entries(SUITES)) {
  if (!chosen.includes(name)) continue;
  try {
    const measured = await measure(flags.quick, options);
    rows.push(...measured);
    if (!flags.json) measured.forEach(print);
  } catch (error) {
    rows.push(brokenRow(name, error));
  }
}

const results = rows.map((row) => ({ ...row, ok: isMet(row) }));
const ok = results.every((row) => row.ok);
if (flags.json) console.log(JSON.stringify({ ok, machine, results }, null, 2));
process.exitCode = ok ? 0 : 1;
