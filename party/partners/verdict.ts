import type { z } from 'zod';
import { CONFIG_BYTES, isTooLarge } from './amendment.ts';
import { chosenIn } from './chosen.ts';
import { configSchema } from './config.ts';
import { differences, type Tree } from './rules/difference.ts';
import type { Flaw, Verdict } from './sheet.ts';

const MOST_PROBLEMS = 200;

function flawsOf(issue: z.core.$ZodIssue): Flaw[] {
  const { code, message } = issue;
  const path = issue.path.map((step) => (typeof step === 'number' ? step : String(step)));
  if (code !== 'unrecognized_keys') return [{ path, code, message }];
  return issue.keys.map((key) => ({ path: [...path, key], code, message: 'No such setting' }));
}

/** Every problem of a configuration, or else how it differs from the present one. */
export function verdictOn(config: Tree, present: Tree): Verdict {
  const { data, error } = configSchema.safeParse(config);
  if (!data)
    return { problems: error.issues.flatMap(flawsOf).slice(0, MOST_PROBLEMS), changes: [] };
  if (!isTooLarge(chosenIn(data))) return { problems: [], changes: differences(present, data) };
  const message = `A configuration has at most ${CONFIG_BYTES} bytes`;
  return { problems: [{ path: [], code: 'too_large', message }], changes: [] };
}
