import { curvePart } from './curve.ts';
import { economyPart } from './economy/part.ts';
import { readArguments, refuseUsage, threadsOf } from './options.ts';
import type { Part, Plan } from './plan.ts';

// Measures the stages and the economy, charts them, and fails if either breaks a promise.

const PARTS = Object.entries({ stages: curvePart, economy: economyPart });

const { values } = readArguments({
  options: {
    quick: { type: 'boolean' },
    json: { type: 'boolean' },
    write: { type: 'boolean' },
    only: { type: 'string' },
    threads: { type: 'string' },
  },
});
const { quick, write = false, only } = values;
if (quick && write) refuseUsage('--write keeps a full run, not a quick one.');
const chosen = PARTS.filter(([name]) => name === (only ?? name));
if (chosen.length === 0) refuseUsage(`--only is "stages" or "economy", not "${only}".`);
const plan: Plan = { mode: quick ? 'quick' : 'full', threads: threadsOf(values.threads), write };

const parts: Part[] = [];
for (const [, measure] of chosen) parts.push(await measure(plan));
const passed = parts.every((part) => part.passed);
const report = parts.reduce<object>((all, { json }) => ({ ...all, ...json }), {});

console.log(
  values.json
    ? JSON.stringify({ mode: plan.mode, passed, ...report }, null, 2)
    : parts.map(({ text }) => text).join('\n\n'),
);
if (!passed) process.exitCode = 1;
