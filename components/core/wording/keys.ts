import keys from './keys.generated.json' with { type: 'json' };
import type { Overrides } from './overrides.ts';

const KNOWN = new Set<string>(keys);

export function unknownKeys(overrides: Overrides): string[] {
  const given = new Set(Object.values(overrides).flatMap((strings) => [...strings.keys()]));
  return [...given].filter((key) => !KNOWN.has(key));
}
