import { ok, refuse, type Result } from '../../../party/platform/rules/result.ts';
import { languageOf, type Language } from '../locale.ts';

/** Text, in which `{0}`, `{1}`… stand for the string's values, or a function of those values. */
export type StringOverride = string | ((...values: never[]) => string);

type Entries = Record<string, StringOverride | null | undefined>;

/** By key, for every language; or by key under `pt-BR` or `en`, which comes first. */
export type StringOverrides = Record<string, Entries[string] | Entries>;

/** A page's strings, by language and key. */
export type Overrides = Record<Language, ReadonlyMap<string, StringOverride>>;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const bad = (message: string): Result<never> => refuse('bad_strings', `strings: ${message}`);

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Reads the `strings` of a page, as an object or as JSON. One bad entry refuses them all. */
export function readOverrides(given: unknown): Result<Overrides> {
  const all = typeof given === 'string' ? parse(given) : given;
  if (!isRecord(all)) return bad('expected an object, or its JSON.');
  const overrides = {
    'pt-BR': new Map<string, StringOverride>(),
    en: new Map<string, StringOverride>(),
  };
  for (const [name, value] of Object.entries(all)) {
    const language = isRecord(value) ? languageOf(name) : undefined;
    const entries = language && isRecord(value) ? value : { [name]: value };
    for (const [key, text] of Object.entries(entries)) {
      if (text === null || text === undefined) continue;
      if (typeof text !== 'string' && typeof text !== 'function') {
        return bad(`"${key}" must be text or a function. Only pt-BR and en hold more keys.`);
      }
      for (const map of language ? [overrides[language]] : Object.values(overrides)) {
        if (language || !map.has(key)) map.set(key, text as StringOverride);
      }
    }
  }
  return ok(overrides);
}
