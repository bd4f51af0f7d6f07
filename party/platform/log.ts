import type { Env } from './host.ts';

export const LEVELS = ['info', 'warn', 'error'] as const;

export interface Entry {
  level: (typeof LEVELS)[number];
  event: string;
  [field: string]: unknown;
}

const LONGEST_TEXT = 4000;
const MOST_CAUSES = 3;

/** An error's text may quote anything that it met, so whatever could name a person is struck out. */
const PRIVATE: [RegExp, string][] = [
  [/"[^"\n]*"/g, '"…"'],
  [/\b(https?|wss?):\/\/\S+/g, '[url]'],
  [/\bBearer \S+|\beyJ[\w.-]+|\b(vira_|whsec_|APP_USR-)\S+/g, '[token]'],
  [/[\w.+-]+@[\w-]+(\.[\w-]+)+/g, '[email]'],
  [/\b\d{1,3}(\.\d{1,3}){3}\b/g, '[address]'],
  [/(?<![\w:])(?=[\da-f:]*(::|(:[\da-f]+){7}))[\da-f:]{3,}(?![\w:])/gi, '[address]'],
  [/[\da-f]{16,}/gi, '[id]'],
  [/\b\d{3}\.?\d{3}\.?\d{3}-?\d{2}\b/g, '[number]'],
];

export const scrub = (text: string): string =>
  PRIVATE.reduce((it, [found, mark]) => it.replace(found, mark), text.slice(0, LONGEST_TEXT));

/** One line of JSON. `VIRA_LOG` names the lowest level that is written. */
export function log(variables: Env, entry: Entry): void {
  if (LEVELS.indexOf(entry.level) < LEVELS.findIndex((it) => it === variables.VIRA_LOG)) return;
  console.log(JSON.stringify({ time: new Date().toISOString(), ...entry }));
}

/** A developer gets the whole error. */
export function logFault(variables: Env, error: unknown): void {
  if (variables.VIRA_MODE !== 'production') console.error(error);
  else log(variables, { level: 'error', event: 'fault', ...describeFault(error) });
}

/** Only an error's words and stack are told: its other fields may hold a whole request. */
export function describeFault(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: scrub(String(error)) };
  const frames = (error.stack ?? '').split('\n').filter((line) => /^\s+at /.test(line));
  const hasCause = error.cause !== undefined && depth < MOST_CAUSES;
  return {
    message: scrub(`${error.name}: ${error.message}`),
    stack: frames.map((frame) => scrub(frame.trim())),
    ...(hasCause && { cause: describeFault(error.cause, depth + 1) }),
  };
}
